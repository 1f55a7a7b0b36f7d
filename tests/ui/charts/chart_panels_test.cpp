#include "core/io/json/view_json.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"
#include "ui/charts/chart_editor.hpp"
#include "ui/charts/chart_panel.hpp"
#include "ui/charts/chart_panels.hpp"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QToolTip>

namespace chaoslab::test {

using namespace ui;

namespace {

/// The pendulum, paused at 8 s, with these ready-made charts docked side by side.
struct ChartBench {
    static Origin originWith(std::initializer_list<std::string_view> ids) {
        Scenario scenario = test::scenarioOf("double-pendulum");
        scenario.view.charts = scenario.run.describe().chartsNamed(ids);
        return {.scenario = scenario};
    }

    explicit ChartBench(std::initializer_list<std::string_view> ids) : lab(originWith(ids)) {
        const auto dock = [this](Panel* panel) { window.addDockWidget(Qt::TopDockWidgetArea, panel); };
        std::ranges::for_each(charts.panels(), dock);
        QObject::connect(&charts, &ChartPanels::panelAdded, dock);
        window.resize(380 * static_cast<int>(ids.size()), 300);
        window.show();
        goTo(8);
    }

    void goTo(double time) {
        lab.player().seek(time);
        lab.player().settle();
        QTest::qWait(20);
    }

    [[nodiscard]] ChartView& view(std::size_t index = 0) const { return charts.panels()[index]->view(); }

    [[nodiscard]] Mapping mapping() const {
        view().repaint();
        return view().chart().mapping().value();
    }

    void drag(QPoint from, QPoint by) const {
        QTest::mousePress(&view(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&view(), from + by / 2);
        QTest::mouseMove(&view(), from + by);
        QTest::mouseRelease(&view(), Qt::LeftButton, {}, from + by);
    }

    void wheel(QPointF at, int notches) const {
        QWheelEvent event(at, view().mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&view(), &event);
    }

    Lab lab;
    QMainWindow window;
    ChartPanels charts{lab, &window};
};

template <class Control>
Control& editorControl(const QWidget& editor, const QString& name) {
    for (Control* control : editor.findChildren<Control*>()) {
        if (control->accessibleName() == name && !control->isHidden()) {
            return *control;
        }
    }
    throw std::runtime_error("no control is named " + name.toStdString());
}

class ChartPanelsTest : public QObject {
    Q_OBJECT

private slots:
    void aClickGoesToThatMoment() {
        ChartBench bench({"angles"});
        QTest::mouseClick(&bench.view(), Qt::LeftButton, {}, bench.mapping()({3, 0}).toPoint());
        VERIFY_NEAR(bench.lab.player().time(), 3, 0.03);
    }

    void aClickOnAPathGoesToTheNearestPoint() {
        ChartBench bench({"paths"});
        test::Probe probe("double-pendulum");
        probe.at(0.3);
        QTest::mouseClick(&bench.view(), Qt::LeftButton, {},
                          bench.mapping()({probe["x2"], probe["y2"]}).toPoint());
        test::Probe arrived("double-pendulum");
        arrived.at(bench.lab.player().time());
        VERIFY_NEAR(std::hypot(arrived["x2"] - probe["x2"], arrived["y2"] - probe["y2"]), 0, 0.04);
    }

    void theWheelZoomsAboutThePointerAndADragPans() {
        ChartBench bench({"phase"});
        const QPoint pointer(150, 90);
        const Mapping before = bench.mapping();
        bench.wheel(pointer, 1);
        bench.wheel(pointer, 1);
        const Range across = bench.view().chart().zoom()[0].value();
        VERIFY_NEAR(across.length(), before.area.width() / before.perUnit[0].x() / (1.25 * 1.25), 1e-9);
        const Point held = before.placeAt(pointer);
        VERIFY_NEAR(QLineF(bench.mapping()(held), pointer).length(), 0, 1e-6);

        bench.drag(pointer, {40, 20});
        VERIFY_NEAR(QLineF(bench.mapping()(held), pointer + QPoint(40, 20)).length(), 0, 1e-6);
        QCOMPARE(bench.lab.player().time(), 8.0);
        QVERIFY(!bench.lab.document().isModified());
    }

    void aDoubleClickFollowsAgainWithoutSeeking() {
        ChartBench bench({"angles"});
        bench.wheel({150, 90}, 3);
        const Mapping zoomed = bench.mapping();
        bench.goTo(30);
        QCOMPARE(bench.mapping().origin.x, zoomed.origin.x);

        QTest::mouseDClick(bench.window.windowHandle(), Qt::LeftButton, {},
                           bench.view().mapTo(&bench.window, QPoint(150, 90)));
        QTest::qWait(QApplication::doubleClickInterval() + 100);
        QCOMPARE(bench.lab.player().time(), 30.0);
        QCOMPARE(bench.mapping().origin.x, 20.0);
    }

    void theExportedFigureKeepsTheZoom() {
        ChartBench bench({"angles"});
        bench.wheel({150, 90}, 3);
        const std::unique_ptr<Figure> figure = bench.charts.figure(0, bench.lab.appearance());
        QVERIFY(bench.view().chart().zoom()[0]);
        QCOMPARE(dynamic_cast<Chart&>(*figure).zoom(), bench.view().chart().zoom());
    }

    void turningA3dChartIsOneStep() {
        ChartBench bench({"path-3d"});
        const Camera home = bench.view().chart().spec().camera;
        bench.drag({150, 90}, {60, 20});
        QCOMPARE(bench.lab.scenario().view.charts[0].camera, home.turned(60, 20));
        bench.wheel({150, 90}, 1);
        VERIFY_NEAR(bench.lab.scenario().view.charts[0].camera.zoom, 1.25 * home.zoom, 1e-12);
        QCOMPARE(bench.lab.document().undoStack().count(), 2);
        bench.lab.document().undoStack().setIndex(0);
        QCOMPARE(bench.view().chart().spec().camera, home);
    }

    void hoveringReadsValues() {
        ChartBench bench({"angles"});
        const QPointF start = bench.mapping()({0, 0});
        const QImage plain = bench.view().grab().toImage();
        QTest::mouseMove(bench.window.windowHandle(),
                         bench.view().mapTo(&bench.window, start.toPoint() + QPoint(30, 0)));
        QVERIFY(bench.view().grab().toImage() != plain);

        const Chart& chart = bench.view().chart();
        const ChartContent content(chart.spec(), bench.lab.recording(), {});
        QStringList labels;
        for (const LegendEntry& line :
             readoutLines(chart, content, pickOnChart(chart, content, start).value())) {
            labels << line.label;
        }
        QCOMPARE(labels.join(", "), "t = 0 s, θ₁ = 120°, θ₂ = −10°");
        QVERIFY(readoutLines(chart, content, {9}).empty());
    }

    void theShadeExplainsItself() {
        ChartBench bench({"angles"});
        bench.lab.player().setTrustedUntil(5);
        const QPoint shaded = bench.mapping()({6, 0}).toPoint();
        QHelpEvent help(QEvent::ToolTip, shaded, bench.view().mapToGlobal(shaded));
        QApplication::sendEvent(&bench.view(), &help);
        VERIFY_CONTAINS(QToolTip::text(), "Until t = 5.0 s");
    }

    void aPictureOfTheWindowHasTheWholeRun() {
        ChartBench bench({"phase"});
        bench.goTo(1800);
        bench.wheel({150, 90}, 1);
        const ExportingWidgets exporting;
        QVERIFY(!bench.view().grab().isNull());
        QVERIFY(bench.view().chart().isComplete());
    }

    void closingAPanelLeavesTheOthersTheirCharts() {
        ChartBench bench({"angles", "phase", "energy"});
        const QPointer<Panel> closed = bench.charts.panels()[0];
        const std::vector kept(bench.charts.panels().begin() + 1, bench.charts.panels().end());
        closed->close();
        QVERIFY(std::ranges::equal(bench.charts.panels(), kept));
        QCOMPARE(kept[0]->objectName(), "chart0");
        QCOMPARE(kept[0]->windowTitle(), "Phase space");
        QCOMPARE(bench.lab.scenario().view.charts.size(), 2U);
        QTRY_VERIFY(closed.isNull());

        bench.lab.document().undoStack().undo();
        QCOMPARE(bench.charts.panels().size(), 3U);
        QCOMPARE(bench.view(0).chart().spec().id, "angles");
    }

    void closingTheWindowRemovesNoChart() {
        ChartBench bench({"angles", "phase"});
        bench.charts.panels()[1]->setFloating(true);
        bench.window.close();
        bench.charts.panels()[1]->close();
        QVERIFY(!bench.lab.document().isModified());
    }

    void panelsAreReusedForAnotherSystem() {
        ChartBench bench({"angles", "phase"});
        const ChartPanel* first = bench.charts.panels()[0];
        const QSignalSpy byUser(&bench.charts, &ChartPanels::chartAddedByUser);
        bench.wheel({150, 90}, 3);
        bench.lab.open({.scenario = test::scenarioOf("water-wheel")});
        QCOMPARE(bench.charts.panels()[0], first);
        QCOMPARE(bench.charts.panels().size(), bench.lab.scenario().view.charts.size());
        QVERIFY(!bench.view().isZoomed() && byUser.isEmpty());
    }

    void aChartBehindATabIsNotPainted() {
        ChartBench bench({"angles", "energy"});
        bench.window.tabifyDockWidget(bench.charts.panels()[0], bench.charts.panels()[1]);
        bench.charts.panels()[0]->raise();
        bench.goTo(8);
        bench.goTo(30);
        QCOMPARE(bench.view(0).chart().mapping()->axes[0].range.low, 20.0);
        QCOMPARE(bench.view(1).chart().mapping()->axes[0].range.low, 0.0);
    }

    void theMenuAddsChartsUpToTheLimit() {
        ChartBench bench({"angles"});
        const QSignalSpy byUser(&bench.charts, &ChartPanels::chartAddedByUser);
        QMenu menu;
        for (std::size_t tries = 0; tries < mostCharts + 2; ++tries) {
            bench.charts.fillAddMenu(menu);
            menu.actions().constFirst()->trigger();
        }
        QCOMPARE(bench.lab.scenario().view.charts.size(), mostCharts);
        QCOMPARE(byUser.size(), qsizetype{mostCharts - 1});
    }

    void theEditorComposesAChartAndRefusesABadOne() {
        ChartBench bench({"angles"});
        QMenu menu;
        bench.charts.fillAddMenu(menu);
        menu.actions().constLast()->trigger();
        const auto& editor = *bench.window.findChild<ChartEditor*>();
        QPushButton* ok = editor.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        const auto choose = [&](const char* name, const char* id) {
            QCoreApplication::processEvents();
            auto& chooser = editorControl<QComboBox>(editor, name);
            chooser.setCurrentIndex(chooser.findData(id));
        };
        editorControl<QComboBox>(editor, "Kind").setCurrentIndex(1);
        QTest::mouseClick(&editorControl<QPushButton>(editor, "Add a curve"), Qt::LeftButton);
        choose("Across, curve 1", "x1");
        QVERIFY(!ok->isEnabled()); // the second curve is still against time
        choose("Across, curve 2", "x2");
        choose("Up, curve 2", "energy");
        auto& span = editorControl<QLineEdit>(editor, "Time shown");
        for (const char* bad : {"0", "-3", "soon", "nan"}) {
            span.setText(bad);
            QVERIFY2(!ok->isEnabled(), bad);
        }
        span.setText("2 min");
        QTest::mouseClick(ok, Qt::LeftButton);

        const ChartSpec expected{.series = {{"x1", "theta1", "theta2"}, {"x2", "theta1", "energy"}},
                                 .span = 120};
        QCOMPARE(bench.lab.scenario().view.charts.at(1), expected);
    }
};

CHAOSLAB_SUITE(ChartPanelsTest)

} // namespace
} // namespace chaoslab::test

#include "chart_panels_test.moc"
