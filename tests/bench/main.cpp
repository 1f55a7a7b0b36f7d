#include "tests/bench/measure.hpp"
#include "ui/theme/style.hpp"

#include <QApplication>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>

#include <cstdio>
#include <ctime>

namespace chaoslab::bench {

double cpuMilliseconds(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double bestOf(int tries, const std::function<double()>& measure) {
    return tries == 1 ? measure() : std::min(measure(), bestOf(tries - 1, measure));
}

double peakMegabytes(qint64 processId) {
    QFile status(QString("/proc/%1/status").arg(processId));
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return QRegularExpression(R"(VmHWM:\s*(\d+))").match(text).captured(1).toDouble() / 1024;
}

void report(const QString& what, const QString& figure, const QString& remark) {
    std::puts(qUtf8Printable(QString("  %1 %2   %3").arg(what, -58).arg(figure, 12).arg(remark)));
    std::fflush(stdout);
}

QString number(double value, const char* unit) {
    return QString::number(value, 'f', value < 10 ? 2 : value < 100 ? 1 : 0) + ' ' + unit;
}

} // namespace chaoslab::bench

/// Runs the parts named as arguments, or else each part in a process of its own, so that its memory is its
/// own.
int main(int argc, char** argv) {
    using namespace chaoslab::bench;
    qputenv("QT_QPA_PLATFORM",
            qgetenv("CHAOSLAB_BENCH_PLATFORM").isEmpty() ? "offscreen" : qgetenv("CHAOSLAB_BENCH_PLATFORM"));
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const QApplication application(argc, argv);
    const QStringList chosen = QApplication::arguments().mid(1);
    if (chosen.contains(firstFrameFlag)) {
        return showFirstFrame();
    }
    if (chosen.contains(emptyWindowFlag)) {
        return showEmptyWindow();
    }
    chaoslab::ui::applyTheme(chaoslab::ui::Theme::light());
    const std::vector<std::pair<QString, std::function<void()>>> parts{
        {"solver", benchSolver},
        {"start", benchStart},
        {"frames", benchFrames},
        {"copies", benchCopies},
        {"sweeps", benchSweeps},
        {"typed", benchTyped},
        {"structure", benchStructure},
        {"threads", benchThreads},
        {"map", benchMap},
        {"long-pendulum", [] { benchLongRun("double-pendulum"); }},
        {"long-wheel", [] { benchLongRun("water-wheel"); }},
        {"table", benchTable},
        {"import", benchImport},
        {"animation", benchAnimation}};
    int failures = 0;
    for (const auto& [name, run] : parts) {
        if (chosen.isEmpty()) {
            failures += QProcess::execute(QApplication::applicationFilePath(), {name}) != 0 ? 1 : 0;
        } else if (chosen.contains(name)) {
            std::puts(qPrintable(name));
            run();
        }
    }
    return failures;
}
