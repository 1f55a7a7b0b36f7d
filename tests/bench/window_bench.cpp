#include "core/io/sources.hpp"
#include "core/run/simulation.hpp"
#include "tests/bench/measure.hpp"
#include "ui/scene/scene_view.hpp"
#include "ui/scene/tracer_reader.hpp"
#include "ui/studies/study_page.hpp"
#include "ui/studies/study_tabs.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/main_window.hpp"

#include <QApplication>
#include <QEventLoop>

#include <random>

namespace chaoslab::bench {

using namespace ui;
namespace {

void runEventsFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The real window at 1366×768, with three charts in view.
struct TimedWindow {
    explicit TimedWindow(const QString& source) : lab(Origin{{}, {}, loadSource(source)}), window(lab) {
        window.resize(1366, 1080); // tall enough for the standard layout to stack three
        window.docks().resetLayout();
        window.resize(1366, 768);
        window.show();
        goTo(0);
    }

    /// Also waits for redraws that are spread over frames, and for the trust mark.
    void goTo(double time) {
        lab.player().seek(time);
        lab.player().settle();
        while (cpuMilliseconds([] { runEventsFor(200); }) > 10) {
        }
    }

    /// Simulating, and painting all that changes, for a sixtieth of a second.
    double frameCost() {
        constexpr int frames = 120;
        return bestOf(5,
                      [&] {
                          return cpuMilliseconds([&] {
                              for (int frame = 0; frame < frames; ++frame) {
                                  lab.player().seek(lab.player().time() + 1.0 / 60);
                                  lab.player().settle();
                                  QApplication::processEvents();
                              }
                          });
                      }) /
               frames;
    }

    void reportLivePlay(const QString& what) {
        int frames = 0;
        QObject counter;
        QObject::connect(&lab.player(), &Player::advanced, &counter, [&] { ++frames; });
        const double start = lab.player().time();
        QElapsedTimer wall;
        wall.start();
        lab.player().setPlaying(true);
        runEventsFor(5000);
        lab.player().setPlaying(false);
        const double seconds = static_cast<double>(wall.elapsed()) / 1e3;
        report(what, number(frames / seconds, "frames/s"),
               "at " + number((lab.player().time() - start) / seconds, "× real speed"));
    }

    Lab lab;
    MainWindow window;
};

/// The peer: what `draw` costs on a window's worth of pixels, with nothing but QPainter.
double plainPaintingCost(const std::function<void(QPainter&)>& draw) {
    QImage image(1366, 768, QImage::Format_RGB32);
    return bestOf(5, [&] {
        return cpuMilliseconds([&] {
            image.fill(Qt::white);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            draw(painter);
        });
    });
}

/// The trail and the visible charts' curves as whole polylines, without axes, text or widgets.
void paintPlainCurves(QPainter& painter, const Recording& recording) {
    const Track& track = recording.main();
    const auto curve = [&](const Series& series, double span, QSizeF size) {
        const SampleIndex first = track.history.grid().from(recording.time() - span);
        const auto axis = [&](const std::string& id, SampleIndex i) {
            const auto channel = track.description.findChannel(id);
            return channel ? track.history.value(*channel, i) : track.history.grid().timeOf(i);
        };
        QPolygonF line;
        for (SampleIndex i = first; i < track.pastEnd(); ++i) {
            line.append({axis(series.x, i), axis(series.y, i)});
        }
        const QRectF box = line.boundingRect().adjusted(0, 0, 1e-3, 1e-3);
        const QTransform fit =
            QTransform::fromScale(size.width() / box.width(), size.height() / box.height());
        painter.drawPolyline(fit.map(line.translated(-box.topLeft())));
    };
    painter.setPen(QPen(Qt::blue, 2));
    const View& view = recording.scenario().view;
    curve(track.description.tracers.back().channels, view.trail.length, {560, 420});
    for (const ChartSpec& chart : std::span(view.charts).first(3)) {
        for (const Series& series : chart.series) {
            curve(series, chart.span, {270, 130});
        }
    }
}

} // namespace

void benchFrames() {
    for (const QString source : {"double-pendulum", "water-wheel"}) {
        TimedWindow timed(source);
        timed.goTo(50);
        const double cost = timed.frameCost();
        const double plain =
            plainPaintingCost([&](QPainter& painter) { paintPlainCurves(painter, timed.lab.recording()); });
        report(source + ": a frame with a trail and three charts", number(cost, "ms"),
               "the curves alone as plain polylines: " + number(plain, "ms"));
        timed.reportLivePlay(source + ": playing");
        timed.goTo(timed.lab.player().time());
        report(source + ": paused for 3 s", number(cpuMilliseconds([] { runEventsFor(3000); }), "ms"),
               "of processor time");
    }
}

void benchCopies() {
    TimedWindow timed("double-pendulum/hundred");
    timed.goTo(14);
    const double cost = timed.frameCost();
    const Track& track = timed.lab.recording().main();
    const double plain = plainPaintingCost([&](QPainter& painter) {
        painter.setPen(QPen(Qt::black, 3, Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(Qt::blue);
        for (std::size_t copy = 0; copy < track.copies(); ++copy) {
            QPointF joint(400, 400);
            for (const Tracer& bob : track.description.tracers) {
                const Point at = TracerReader(bob, track.description)(track.present(copy));
                const QPointF end(400 + 140 * at.x, 400 - 140 * at.y);
                painter.drawLine(std::exchange(joint, end), end);
                painter.drawEllipse(end, 14, 14);
            }
        }
    });
    report("100 pendulums: a frame", number(cost, "ms"),
           "their rods and bobs alone, drawn plainly: " + number(plain, "ms"));
    timed.reportLivePlay("100 pendulums: playing");
    timed.window.hide();

    for (const QString source : {"double-pendulum", "lorenz"}) {
        TimedWindow many(source);
        many.lab.setValue(Key(many.lab.description().key(fastCopiesId)), 1);
        many.lab.setValue(Key(many.lab.description().key("copies")), 10'000);
        many.goTo(15); // by then they are scattered
        many.reportLivePlay(source + ": 10,000 fast copies playing");
        report(source + ": a frame of them, both threads together", number(many.frameCost(), "ms"));
    }
}

void benchMap() {
    TimedWindow timed("double-pendulum");
    const Values values = timed.lab.scenario().run.values;
    const auto open = [&](int count) {
        const std::vector<Variation> angles{{"theta1", -3.1, 3.1, count}, {"theta2", -3.1, 3.1, count}};
        const Study map{
            .what = SweepStudy{angles, {MeasureKind::FlipTime}}, .duration = 10, .values = values};
        timed.lab.setStudies({}, "Close");
        runEventsFor(200);
        QElapsedTimer wall;
        wall.start();
        timed.lab.setStudies({map}, "Open");
        const StudyPage* page = timed.window.findChild<StudyTabs*>()->current();
        while (!page->view().plot().map) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QApplication::sendPostedEvents(); // the repaint
        return static_cast<double>(wall.nsecsElapsed()) / 1e6;
    };
    for (const int count : {192, 512, 2048}) {
        report(QString("the first picture of a flip map of %1×%1 cells").arg(count),
               number(bestOf(3, [&] { return open(count); }), "ms"));
    }
    timed.reportLivePlay("playing beside that map as it is computed");
}

void benchLongRun(const QString& source) {
    TimedWindow timed(source);
    Player& player = timed.lab.player();
    timed.goTo(45);
    const double early = timed.frameCost();

    timed.goTo(3600);
    std::mt19937 random(1);
    double slowest = 0;
    for (int seek = 0; seek < 100; ++seek) {
        QElapsedTimer wall;
        wall.start();
        player.seek(std::uniform_real_distribution(0.0, 3600.0)(random));
        while (!player.isCurrent()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QApplication::sendPostedEvents(); // the repaint
        slowest = std::max(slowest, static_cast<double>(wall.nsecsElapsed()) / 1e6);
    }
    const double replay = cpuMilliseconds([&] { Simulation(timed.lab.scenario().run).advanceTo(3600); });
    report("the slowest of 100 seeks in an hour, until painted", number(slowest, "ms"),
           "replaying the hour: " + number(replay, "ms"));

    for (int quarter = 5; quarter <= 40; ++quarter) {
        timed.goTo(quarter * 900.0);
    }
    const double late = timed.frameCost();
    report("a frame after ten hours", number(late, "ms"),
           number(late / early, "× the first minute's ") + number(early, "ms"));
    report("peak memory after ten hours", number(peakMegabytes(QApplication::applicationPid()), "MB"));
}

} // namespace chaoslab::bench
