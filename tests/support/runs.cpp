#include "tests/support/runs.hpp"

#include "core/io/files.hpp"
#include "core/io/sources.hpp"
#include "core/run/settings.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

Scenario scenarioOf(const QString& source, const QStringList& settings) {
    const Scenario scenario = loadSource(source);
    std::vector<Setting> split;
    for (const QString& setting : settings) {
        split.push_back(splitSetting(setting.toStdString()));
    }
    return withValues(scenario, parseSettings(*scenario.run.system, scenario.run.values, split, nullptr));
}

double requireNumber(double value, std::string_view channel) {
    if (std::isnan(value) && !QTest::currentTestFailed()) {
        QTest::qFail((std::string(channel) + " is NaN").c_str(), __FILE__, __LINE__);
    }
    return value;
}

Probe::Probe(const Run& run) : simulation_(run) {
    at(0);
}

Probe& Probe::at(double time) {
    simulation_.advanceTo(time);
    simulation_.observe(rows_);
    return *this;
}

double Probe::ofCopy(std::size_t copy, std::string_view channel) const {
    const std::size_t column = simulation_.description().channel(channel);
    return requireNumber(rows_.at(copy * simulation_.channelCount() + column), channel);
}

bool Probe::isMissing(std::string_view channel) const {
    return std::isnan(rows_.at(simulation_.description().channel(channel)));
}

QByteArray Probe::bits() const {
    return QByteArray(reinterpret_cast<const char*>(rows_.data()),
                      static_cast<qsizetype>((simulation_.channelCount() - 1) * sizeof(double)))
        .toHex();
}

double largestDeviation(const Run& run, const QString& referenceFile) {
    const QStringList lines = QString::fromUtf8(readFile(dataFile(referenceFile), 1)).trimmed().split('\n');
    const QStringList names = lines.front().trimmed().split(',');
    Probe probe(run);
    double largest = lines.size() > 1 ? 0 : infinity;
    for (const QString& line : lines.mid(1)) {
        const QStringList cells = line.split(',');
        probe.at(cells.front().toDouble());
        for (qsizetype i = 1; i < names.size(); ++i) {
            const double deviation = std::abs(probe[names[i].toStdString()] - cells[i].toDouble());
            largest = largerError(largest, deviation);
        }
    }
    return largest;
}

} // namespace chaoslab::test
