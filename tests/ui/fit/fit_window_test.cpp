#include "core/playback/replay.hpp"
#include "tests/support/made_measurement.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/charts/chart.hpp"
#include "ui/charts/readout.hpp"
#include "ui/fit/fit_dialog.hpp"
#include "ui/scene/scene_painter.hpp"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QPushButton>

namespace chaoslab::test {

class FitWindowTest : public QObject {
    Q_OBJECT

    /// The window with a measurement of a pendulum under weaker gravity, and the dialog open.
    struct Fitting : OpenWindow {
        explicit Fitting(const Handout& handout = {}) : OpenWindow("double-pendulum") {
            Scenario scenario = lab.scenario();
            scenario.handout = handout;
            scenario.measurement = share(madeMeasurement(scenarioOf("double-pendulum", {"g=9"}).run,
                                                         {{"theta1", 0.01}, {"theta2", 0.01}}, 76, 0.04));
            lab.setScenario(scenario, "Import");
            trigger("fit");
            dialog = window.findChild<FitDialog*>();
            QVERIFY(QTest::qWaitForWindowActive(dialog));
        }

        [[nodiscard]] QCheckBox* box(const char* id) const { return dialog->findChild<QCheckBox*>(id); }
        void tick(const char* id) const {
            QTest::mouseClick(box(id), Qt::LeftButton, {}, {5, box(id)->height() / 2});
            QVERIFY(box(id)->isChecked());
        }
        void push(const char* name) const {
            QTest::mouseClick(dialog->findChild<QPushButton*>(name), Qt::LeftButton);
        }

        [[nodiscard]] QString words() const {
            QStringList all;
            for (const QLabel* label : dialog->findChildren<QLabel*>()) {
                all << label->text();
            }
            return all.join('\n');
        }

        FitDialog* dialog;
    };

    static QImage painted(Figure& figure, const Recording& recording) {
        QImage image(640, 480, QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&image);
        figure.paint(painter, image.size(), recording, Medium::Raster);
        return image;
    }

    /// A ball that falls from 3 m at 10 m/s², and a measurement that is 0.5 m too high at 0.205 s.
    static Scenario measuredFall() {
        Scenario scenario = scenarioOf("ball", {"g=10", "vx=0"});
        scenario.measurement = share(Measurement{
            "", {0, 0.205, 0.4}, {{"x", {5, 5, 5}}, {"y", {3, 3.5 - 5 * 0.205 * 0.205, missing}}}});
        return scenario;
    }

private slots:
    void needsAMeasurement() {
        const OpenWindow open("double-pendulum");
        QVERIFY(!open.window.findChild<QAction*>("fit")->isEnabled());
    }

    void aFitIsOneUndoStep() {
        Fitting open;
        const Scenario before = open.lab.scenario();
        const int steps = open.undoSteps();
        QVERIFY(open.box("omega2")->isChecked() && !open.box("g")->isChecked());
        open.tick("g");
        open.push("start-fit");
        QCOMPARE(open.undoSteps(), steps); // it has returned before the result
        QTRY_COMPARE_WITH_TIMEOUT(open.undoSteps(), steps + 1, 20'000);
        VERIFY_NEAR(open.lab.scenario().run.values["g"], 9, 0.05);
        QVERIFY(open.lab.scenario().view.charts.at(1).residuals);
        QCOMPARE(open.lab.player().time(), 3.0);
        VERIFY_CONTAINS(open.words(), " ± ");
        open.push("copy-fit");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "\nrms:theta2\t0.0");

        open.lab.document().undoStack().undo();
        QVERIFY(open.lab.scenario() == before);
        QVERIFY(!open.words().contains(" ± "));
    }

    void theFittedValuesComeIntoView() {
        Fitting open;
        open.dialog->resize(open.dialog->width(), 420);
        QTRY_VERIFY(open.box("omega2")->visibleRegion().isEmpty());
        const int steps = open.undoSteps();
        open.push("start-fit");
        QTRY_COMPARE_WITH_TIMEOUT(open.undoSteps(), steps + 1, 60'000);
        QVERIFY(!open.box("omega2")->visibleRegion().isEmpty());
    }

    void saysWhatIsNotDetermined() {
        Fitting open;
        for (const char* id : {"g", "m1", "m2"}) {
            open.tick(id);
        }
        open.push("start-fit");
        QTRY_VERIFY_WITH_TIMEOUT(open.words().contains("not determined"), 20'000);
        VERIFY_CONTAINS(open.words(), "cannot determine m₁, m₂ separately");
    }

    void aStoppedFitChangesNothing() {
        Fitting open;
        const int steps = open.undoSteps();
        open.push("start-fit");
        open.push("start-fit");
        VERIFY_CONTAINS(open.words(), "Nothing has changed");

        open.push("start-fit");
        open.lab.setValue(open.lab.description().key("m1"), 2);
        VERIFY_CONTAINS(open.words(), "the experiment was changed");

        open.push("start-fit");
        QTest::keyClick(open.dialog, Qt::Key_Escape);
        QTest::qWait(300);
        QVERIFY(!open.dialog->isVisible());
        QCOMPARE(open.undoSteps(), steps + 1);
    }

    void aHandoutsValuesAreNotOffered() {
        const Fitting open({.hidden = {"g"}, .locked = {"l1"}});
        QVERIFY(!open.box("g") && !open.box("l1") && open.box("l2"));
    }

    void chartsShowThePointsAndMakeRoomForThem() {
        Replay replay(measuredFall());
        Chart chart({.series = againstTime({"y"})}, {}, Chart::Heading::Full);
        const QImage image = painted(chart, replay.goTo(0.1));
        const QPointF at = (*chart.mapping())({0.205, 3.289875});
        QVERIFY(chart.mapping()->shows(at));
        const QColor dot = image.pixelColor(at.toPoint());
        QVERIFY(dot.hsvSaturation() > 60 && std::abs(dot.hue() - Theme::light()[Ink::Second].hue()) < 5);
    }

    void residualsAreTheMeasurementMinusTheModel() {
        Replay replay(measuredFall());
        const ChartSpec spec{.series = againstTime({"y"}), .residuals = true};
        QCOMPARE(ChartContent(spec, replay.goTo(0.2), {}).measured.at(0).between({0, 1}).size(),
                 1U); // so far
        Chart chart(spec, {}, Chart::Heading::Full);
        painted(chart, replay.goTo(30));
        QVERIFY(chart.mapping()->axes[0].range.high < 0.5 && chart.mapping()->axes[1].range.contains(0.5) &&
                chart.mapping()->axes[1].range.contains(-0.5));
        const ChartContent content(spec, replay.recording(), {});
        VERIFY_NEAR(content.measured.at(0).between({0, 1}).at(1).y, 0.5, 1e-10);
        QCOMPARE(readoutLines(chart, content, {0.25}).at(1).label, "Δy = 0.5 m");
    }

    void theSceneShowsAGhostWhileTheMeasurementLasts() {
        Replay replay(measuredFall());
        ScenePainter scene({});
        const auto colourAt = [&](double time, Point place) {
            const QImage image = painted(scene, replay.goTo(time));
            return image.pixelColor(scene.viewport().toScreen(place).toPoint());
        };
        const Point betweenTheMarks{5, 3.145};
        QVERIFY(colourAt(0.1025, betweenTheMarks).lightness() <
                colourAt(0.5, betweenTheMarks).lightness() - 30);
    }
};

CHAOSLAB_SUITE(FitWindowTest)

} // namespace chaoslab::test

#include "fit_window_test.moc"
