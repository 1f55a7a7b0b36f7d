#include "core/io/scenario_file.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/studies/study_desk.hpp"
#include "ui/charts/chart_panels.hpp"

#include <QPushButton>
#include <QSlider>

namespace chaoslab::test {

class StructureWindowTest : public QObject {
    Q_OBJECT

    static ChartView& chartOf(const StudyDesk& desk, std::size_t index) {
        return desk.window.findChild<ChartPanels*>()->panels()[index]->view();
    }

    /// Once the chart has caught up.
    static QPoint placeOn(ChartView& view, Point values) {
        const bool complete = QTest::qWaitFor([&] {
            view.repaint();
            return view.chart().isComplete();
        });
        return complete ? view.mapping().value().pointOf(values).toPoint() : QPoint();
    }

    static QString markAt(ChartView& view, Point values) {
        const QPoint at = placeOn(view, values);
        const auto marks = view.chart().structure().marksAt(view.mapping().value(), at);
        return marks.empty() ? QString() : QString::fromStdString(marks.front().notes.front());
    }

    static void choose(QMenu& menu, const QString& words) {
        const QList<QAction*> actions = menu.actions();
        (*std::ranges::find_if(actions, [&](const QAction* action) {
            return action->text().contains(words);
        }))->trigger();
        menu.close();
    }

private slots:
    void equilibriaFollowASliderAndAClickStartsThere() {
        StudyDesk desk("lorenz");
        desk.goTo(30);
        ChartView& view = chartOf(desk, 1);
        QCOMPARE(markAt(view, {std::sqrt(72.0), 27}), "Saddle-focus");
        desk.type("rho", "16");
        desk.settle();
        QCOMPARE(markAt(view, {std::sqrt(72.0), 27}), "");
        QCOMPARE(markAt(view, {std::sqrt(40.0), 15}), "Stable spiral");

        QTest::mouseClick(&view, Qt::LeftButton, {}, placeOn(view, {std::sqrt(40.0), 15}));
        const Values& start = desk.lab.scenario().run.values;
        const double distance =
            Point{start["x"] - std::sqrt(40.0), start["y"] - std::sqrt(40.0), start["z"] - 15}.length();
        QVERIFY(distance > 0.01 && distance < 0.5 && start["rho"] == 16 && desk.lab.player().isPlaying());
    }

    void aHiddenValueShowsNoEquilibria() {
        StudyDesk desk("lorenz");
        Scenario hidden = desk.lab.scenario();
        hidden.handout.hidden = {"rho"};
        desk.lab.setScenario(hidden, "Hide");
        desk.goTo(30);
        QCOMPARE(markAt(chartOf(desk, 1), {std::sqrt(72.0), 27}), "");
    }

    void aLivePortraitTakesClicksAndIsSaved() {
        StudyDesk desk("driven-pendulum");
        QMenu& menu = *desk.window.findChild<QAction*>("add-chart")->menu();
        menu.popup(desk.window.pos());
        choose(menu, "Phase portrait");
        ChartView& view = chartOf(desk, desk.lab.scenario().view.charts.size() - 1);
        QTRY_VERIFY(view.isVisible() && !view.visibleRegion().isEmpty());
        placeOn(view, {});
        VERIFY_CONTAINS(view.chart().structure().structure()->plot.caveats.at(0).c_str(), "periodic orbit");

        desk.type("drive", "0");
        desk.settle();
        QCOMPARE(markAt(view, {-pi, 0}), "Saddle");
        QTest::mouseClick(&view, Qt::LeftButton, {}, placeOn(view, {1, 10}));
        VERIFY_NEAR(desk.lab.scenario().view.charts.back().through.at(0).x, 1, 0.05);
        const QByteArray saved = scenarioToJson(desk.lab.scenario());
        QVERIFY(parseScenario(saved) == desk.lab.scenario() && saved.contains("\"format\": 2"));
        desk.lab.document().undoStack().undo();
        QVERIFY(desk.lab.scenario().view.charts.back().through.empty());
    }

    void aModeStartsWithAClickAndFollowsItsSlider() {
        StudyDesk desk("double-pendulum");
        choose(desk.openMenu(), "Equilibria");
        QVERIFY(desk.completes());
        desk.page().findChild<QPushButton*>("offer2")->click();
        const auto start = [&](const char* key) { return desk.lab.scenario().run.values[key]; };
        VERIFY_NEAR(start("theta2") / start("theta1"), -std::numbers::sqrt2, 1e-12);
        desk.page().findChild<QSlider*>("offer-size")->setValue(60);
        VERIFY_NEAR(start("theta2"), fromDegrees(30), 1e-12);
        VERIFY_NEAR(start("theta1"), -fromDegrees(30) / std::numbers::sqrt2, 1e-12);
        VERIFY_CONTAINS(desk.visibleText(), "Amplitude 30°");
    }

    void anOrbitIsSoughtFromThePresentStateAndRuns() {
        StudyDesk desk("lorenz/periodic");
        desk.goTo(40);
        choose(desk.openMenu(), "Periodic orbit");
        QVERIFY(desk.completes());
        QCOMPARE(desk.studies().at(0).transient, 40);
        double period = 0;
        desk.page().completeJob()->forEachRow([&](std::span<const double> row) { period = row[0]; });
        desk.page().findChild<QPushButton*>("offer1")->click();
        VERIFY_NEAR(Probe(desk.lab.scenario().run).at(period)["z"], desk.lab.scenario().run.values["z"],
                    1e-8);
    }

    void aClickOnASectionOffersTheOrbitNearIt() {
        StudyDesk desk("double-pendulum");
        desk.add({SectionStudy{"theta1", 0, Crossing::Up, {"theta2", "p2"}, 12, 8}, 0, 50});
        QVERIFY(desk.completes());
        auto* find = desk.page().findChild<QPushButton*>("find-orbit");
        QVERIFY(find->isHidden());
        desk.click({0.02, -1.2});
        QVERIFY(desk.completes() && !find->isHidden());
        find->click();
        QVERIFY(desk.completes());
        VERIFY_CONTAINS(desk.view().plot().findings.at(0).text.c_str(), "Period 1.875137");
    }

    void aPortraitIsDrawnAfreshForItsZoom() {
        StudyDesk desk("lorenz");
        desk.add({PortraitStudy{{"x", "z"}}});
        QVERIFY(desk.completes());
        desk.click({-20, 50});
        QCOMPARE(std::get<PortraitStudy>(desk.studies().at(0).what).through.size(), 1U);
        emit desk.view().zoomed({{1, 2}, {3, 4}});
        QVERIFY(desk.completes());
        const std::vector<StudyTrace>& traces = desk.view().plot().traces;
        QVERIFY((Range{1, 2}.contains(
            std::ranges::find(traces, TraceStyle::Field, &StudyTrace::style)->points.front().x)));
    }
};

CHAOSLAB_SUITE(StructureWindowTest)

} // namespace chaoslab::test

#include "structure_window_test.moc"
