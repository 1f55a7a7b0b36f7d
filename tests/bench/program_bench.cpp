#include "core/io/csv_writer.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/places.hpp"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <array>
#include <cmath>
#include <cstdio>
#include <span>

namespace chaoslab::bench {
namespace {

struct ProcessCost {
    double seconds = 0;
    double megabytes = 0;
};

ProcessCost costOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    QElapsedTimer wall;
    wall.start();
    process.start(program, arguments);
    ProcessCost cost;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(20)) {
        cost.megabytes = std::max(cost.megabytes, peakMegabytes(process.processId()));
    }
    if (process.error() == QProcess::FailedToStart || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0) {
        qFatal("%s failed", qPrintable(program));
    }
    cost.seconds = static_cast<double>(wall.elapsed()) / 1e3;
    return cost;
}

/// Of numbers that need all their digits.
double millionsPrintedInASecond(const std::function<void(std::span<const double> row)>& print) {
    constexpr int rows = 20'000;
    std::array<double, 18> row{};
    const auto printAll = [&] {
        for (int i = 0; i < rows; ++i) {
            std::ranges::generate(row, [square = 18.0 * i]() mutable { return std::sqrt(++square); });
            print(row);
        }
    };
    return rows * row.size() / bestOf(5, [&] { return cpuMilliseconds(printAll); }) / 1e3;
}

} // namespace

void benchTable() {
    const auto costOfTable = [](const QString& duration) {
        return costOf(test::programPath(),
                      {"run", "double-pendulum", "--duration", duration, "--every", "0.0001"});
    };
    const double tenth = bestOf(3, [&] { return costOfTable("100").seconds; });
    const ProcessCost cost = costOfTable("1000");
    constexpr double numbers = 1e7 * 18;
    report("10 million rows of 18 numbers: peak memory", number(cost.megabytes, "MB"),
           "in " + number(cost.seconds, "s") + ", " + number(cost.seconds / tenth, "× a tenth of the rows"));
    report("million numbers a second, simulation included", number(numbers / cost.seconds / 1e6, ""));

    CsvWriter csv([](std::string_view /*rows*/) {}, Dialect::Standard);
    const double writerRate = millionsPrintedInASecond([&](std::span<const double> row) {
        for (const double value : row) {
            csv.number(value);
        }
        csv.endRow();
    });
    const double printfRate = millionsPrintedInASecond([](std::span<const double> row) {
        std::array<char, 32> text{};
        for (const double value : row) {
            std::snprintf(text.data(), text.size(), "%.17g", value);
        }
    });
    report("million numbers a second, the writer alone", number(writerRate, ""),
           "printf: " + number(printfRate, ""));
}

/// The peer is the diagram that simulation gives over the same range.
void benchStructure() {
    const QTemporaryDir folder;
    const auto timeOf = [&](QStringList arguments) {
        arguments << "--threads"
                  << "1"
                  << "-o" << folder.filePath("figure.png");
        return bestOf(3, [&] { return costOf(test::programPath(), arguments).seconds; });
    };
    const auto compare = [&](const QString& what, const QStringList& source, const QString& range,
                             const QStringList& measure) {
        report(what, number(timeOf(QStringList{"continue", "--orbits", "--vary", range} + source), "s"),
               "simulated: " + number(timeOf(QStringList{"sweep", "--vary", range + ":1000", "--measure"} +
                                             measure + source),
                                      "s"));
    };
    compare("Lorenz's equilibria and cycles", {"lorenz"}, "rho=0:30",
            {"peaks:x", "--transient", "300", "--duration", "100"});
    compare("the logistic map's cascade",
            {"custom", "--equations", "x(n+1) = r*x*(1 - x); x(0) = 0.2; r = 3"}, "r=2.8:4",
            {"strobe:x", "--transient", "800", "--duration", "240"});
    compare("the driven pendulum's cascade", {"driven-pendulum"}, "drive=1.06:1.087",
            {"strobe:omega", "--transient", "200", "--duration", "60"});
}

void benchAnimation() {
    const QTemporaryDir folder;
    const QString gif = folder.filePath("run.gif");
    for (const QString duration : {"80", "20"}) {
        const ProcessCost cost = costOf(test::programPath(), {"render", "double-pendulum", "--duration",
                                                              duration, "--size", "640x480", "-o", gif});
        report("a GIF of " + duration + " s at 640×480", number(cost.seconds, "s"),
               number(static_cast<double>(QFileInfo(gif).size()) / 1e6, "MB") + " on disk, peak memory " +
                   number(cost.megabytes, "MB"));
    }
    if (const QString ffmpeg = QStandardPaths::findExecutable("ffmpeg"); !ffmpeg.isEmpty()) {
        const QString again = folder.filePath("again.gif");
        const ProcessCost cost = costOf(ffmpeg, {"-loglevel", "error", "-i", gif, "-vf",
                                                 "split[a][b];[a]palettegen[p];[b][p]paletteuse", again});
        report("ffmpeg, only encoding the same 20 s", number(cost.seconds, "s"),
               number(static_cast<double>(QFileInfo(again).size()) / 1e6, "MB") + " on disk, peak memory " +
                   number(cost.megabytes, "MB"));
    }
}

} // namespace chaoslab::bench
