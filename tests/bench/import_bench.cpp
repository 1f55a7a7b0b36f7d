#include "core/io/import/mapping.hpp"
#include "core/io/sources.hpp"
#include "core/io/trajectory_table.hpp"
#include "tests/bench/measure.hpp"

#include <QCoreApplication>
#include <QFile>
#include <QTemporaryDir>

#include <cstdlib>

namespace chaoslab::bench {
namespace {

/// The least that any reader must do, given the layout and without checks or storage.
double bareStrtod(const QString& path) {
    QFile file(path);
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    double sum = 0;
    char* end = nullptr;
    for (const char* at = text.data() + text.indexOf('\n') + 1; at < text.data() + text.size();
         at = end + 1) {
        sum += std::strtod(at, &end);
    }
    return sum;
}

} // namespace

void benchImport() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("measured.csv");
    const Run run = loadSource("double-pendulum").run;
    const double before = peakMegabytes(QCoreApplication::applicationPid());
    for (const double millions : {0.25, 0.5, 1.0}) {
        QFile file(path);
        if (!file.open(QIODevice::WriteOnly)) {
            qFatal("cannot write %s", qPrintable(path));
        }
        TrajectoryTable(
            run, {.to = 1000 * millions, .every = 0.001, .columns = {"theta1", "theta2", "omega1", "omega2"}})
            .write([&](std::string_view rows) { file.write(rows.data(), static_cast<qint64>(rows.size())); });
        file.close();
        const auto load = [&] {
            const MeasuredFile read = readMeasuredFile(path);
            const RecordedRun recorded = recordedRuns(read, &run).at(0);
            mapTable(recorded, run, recorded.guessed);
        };
        const double ours = bestOf(3, [&] { return cpuMilliseconds(load); });
        const double memory = peakMegabytes(QCoreApplication::applicationPid()) - before;
        const double peer = bestOf(3, [&] { return cpuMilliseconds([&] { bareStrtod(path); }); });
        report(QString("reading and mapping %1 million rows of 5 numbers, %2")
                   .arg(millions)
                   .arg(number(static_cast<double>(file.size()) / 1e6, "MB")),
               number(ours, "ms"),
               "peak memory " + number(memory, "MB") + "; strtod alone: " + number(peer, "ms"));
    }
}

} // namespace chaoslab::bench
