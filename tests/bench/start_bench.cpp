#include "tests/bench/measure.hpp"
#include "tests/support/places.hpp"
#include "ui/scene/scene_view.hpp"
#include "ui/window/launch.hpp"

#include <QApplication>
#include <QMainWindow>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace chaoslab::bench {

using namespace ui;
namespace {

/// Once a painted widget `isReady`, prints the processor time since the process began, and ends it.
class FirstFrameWatch final : public QObject {
public:
    explicit FirstFrameWatch(std::function<bool(QObject*)> isReady) : isReady_(std::move(isReady)) {
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            // Queued, so that the rest of the window is painted and shown first.
            QTimer::singleShot(0, watched, [this, watched] {
                if (isReady_(watched)) {
                    std::printf("%f\n", 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
                    std::fflush(stdout);
                    std::_Exit(0);
                }
            });
        }
        return false;
    }

private:
    std::function<bool(QObject*)> isReady_;
};

struct StartCost {
    double wall = infinity;
    double processor = infinity;
};

/// Each try is a new process, and a user's first: it finds no settings.
StartCost costOfStarting(const QString& window) {
    StartCost best;
    for (int attempt = 0; attempt < 5; ++attempt) {
        const QTemporaryDir home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) {
            environment.insert(folder, home.path());
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        QElapsedTimer wall;
        wall.start();
        process.start(QApplication::applicationFilePath(), {window});
        if (!process.waitForReadyRead()) {
            qFatal("%s showed no frame", qPrintable(window));
        }
        best.wall = std::min(best.wall, static_cast<double>(wall.nsecsElapsed()) / 1e6);
        best.processor = std::min(best.processor, process.readLine().toDouble());
        process.waitForFinished();
    }
    return best;
}

} // namespace

int showFirstFrame() {
    const FirstFrameWatch watch([](QObject* painted) {
        const auto* scene = qobject_cast<SceneView*>(painted);
        return scene && scene->placeOfHandle(0);
    });
    return runWindow({}, StartMode::AsLeft);
}

int showEmptyWindow() {
    QMainWindow window;
    const FirstFrameWatch watch([&](QObject* painted) { return painted == &window; });
    window.show();
    return QApplication::exec();
}

void benchStart() {
    for (const auto& [what, window] : {std::pair{"from a new process to the first frame", firstFrameFlag},
                                       {"to an empty Qt window", emptyWindowFlag}}) {
        const StartCost cost = costOfStarting(window);
        report(what, number(cost.wall, "ms"), "processor time: " + number(cost.processor, "ms"));
    }
    // The window above is opened without the command line, which adds at most this.
    const double commandLine = bestOf(5, [] {
        QProcess process;
        QElapsedTimer wall;
        wall.start();
        process.start(test::programPath(), {"--version"});
        if (!process.waitForFinished()) {
            qFatal("the program did not run");
        }
        return static_cast<double>(wall.nsecsElapsed()) / 1e6;
    });
    report("chaoslab --version, from start to end", number(commandLine, "ms"));
}

} // namespace chaoslab::bench
