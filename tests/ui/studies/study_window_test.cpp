#include "core/studies/study_kinds.hpp"
#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/studies/study_desk.hpp"
#include "ui/export/export_dialog.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/document_files.hpp"

#include <QClipboard>
#include <QComboBox>
#include <QPushButton>

namespace chaoslab::test {

class StudyWindowTest : public QObject {
    Q_OBJECT

    static Study flipMap(int count = 13) {
        const double edge = fromDegrees(150);
        return {SweepStudy{{{"theta1", -edge, edge, count}, {"theta2", -edge, edge, count}},
                           {MeasureKind::FlipTime}},
                0, 3, Method::Rk4, 0.004};
    }

    static Study family() {
        return {SectionStudy{.channel = "theta1", .columns = {"theta2", "omega2"}, .energy = 5, .orbits = 3},
                0, 20};
    }

private slots:
    void theMenuOpensAStudyOfThePresentParameters() {
        StudyDesk desk("lorenz");
        const QRect alone = desk.window.centralWidget()->rect();
        QCOMPARE(desk.scene().size(), alone.size());
        desk.goTo(1);
        desk.type("rho", "35");
        QMenu& menu = desk.openMenu();
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().front()).center());
        desk.settle();
        QCOMPARE(desk.studies().size(), 1U);
        QCOMPARE(desk.studies()[0].values["rho"], 35);
        QCOMPARE(desk.edits().size(), 1U);
        QVERIFY(desk.page().isComputing());
        QVERIFY(desk.scene().isVisible());
        QTRY_VERIFY(desk.view().width() > 700);

        desk.lab.document().undoStack().undo();
        QVERIFY(!desk.tabs().showsStudy());
        QTRY_COMPARE(desk.scene().size(), alone.size());
        QVERIFY(desk.window.docks().charts().panels().front()->isVisible());
    }

    void theMenuSaysWhyAStudyMakesNoSense() {
        const StudyDesk desk("tick-wheel");
        const Run& run = desk.lab.scenario().run;
        const QList<QAction*> entries = desk.openMenu().actions();
        VERIFY_CONTAINS(entries.back()->text(),
                        "Equilibria, Phase portrait, Periodic orbit, Continuation: This rule has jumps");
        const QAction* last = entries[entries.size() - 2];
        QVERIFY(!last->isEnabled());
        VERIFY_CONTAINS(last->text(),
                        whyNot(*run.system, run.values, Study{SectionStudy{}}).value().str().c_str());
    }

    void aClickRunsThatCellWithTheStudysMethod() {
        StudyDesk desk("double-pendulum");
        desk.add(flipMap());
        QVERIFY(desk.completes());
        const Study before = desk.studies()[0];
        const Point nearCell{fromDegrees(128), fromDegrees(-97)};
        const StudyPick pick = desk.view().pickAt(desk.at(nearCell)).value();
        VERIFY_CONTAINS(desk.view().readout(pick)[0].label, "= 125°");
        desk.click(nearCell);

        const Values& values = desk.lab.scenario().run.values;
        VERIFY_NEAR(toDegrees(values["theta1"]), 125, 1e-9);
        VERIFY_NEAR(toDegrees(values["theta2"]), -100, 1e-9);
        QCOMPARE(values.choice<Method>("method"), Method::Rk4);
        QCOMPARE(values["dt"], 0.004);
        QVERIFY(desk.lab.player().isPlaying());
        QVERIFY(desk.view().mark());
        QVERIFY(desk.studies()[0] == before && desk.page().completeJob());

        // The scene flips when the map says that it does.
        desk.lab.player().setPlaying(false);
        const auto farthest = [&](double time) {
            desk.goTo(time);
            return largerError(std::abs(desk.channel("theta1")), std::abs(desk.channel("theta2")));
        };
        QVERIFY(pick.cell > 0.0);
        QVERIFY(farthest(pick.cell.value() - 0.01) < pi && farthest(pick.cell.value() + 0.01) > pi);

        desk.lab.document().undoStack().undo();
        QVERIFY(!desk.view().mark());
    }

    void zoomingRecomputesAndADoubleClickGoesBack() {
        StudyDesk desk("double-pendulum");
        desk.add(flipMap());
        QVERIFY(desk.completes());
        const Study whole = desk.studies()[0];
        const QPoint pivot = desk.at({2, 1});
        QWheelEvent turn(pivot, desk.view().mapToGlobal(pivot), {}, {0, 600}, {}, {}, Qt::NoScrollPhase,
                         false);
        QApplication::sendEvent(&desk.view(), &turn);
        QTRY_VERIFY(desk.studies()[0] != whole);
        QVERIFY(desk.completes());
        const Variation zoomed = desk.sweep().vary[0];
        QVERIFY(zoomed.from > 0 && zoomed.from < 2 && zoomed.to > 2);
        QCOMPARE(desk.view().plot().map.value().x.low, zoomed.from);

        QTest::mousePress(&desk.view(), Qt::LeftButton, {}, desk.at({1.5, 1}));
        QTest::mouseMove(&desk.view(), desk.at({2, 1}));
        QTest::mouseRelease(&desk.view(), Qt::LeftButton, {}, desk.at({2, 1}));
        QTRY_VERIFY(desk.sweep().vary[0] != zoomed);
        VERIFY_NEAR(desk.sweep().vary[0].from, zoomed.from - 0.5, 0.02);

        QTest::mouseDClick(&desk.view(), Qt::LeftButton, {}, pivot);
        QVERIFY(desk.studies()[0] == whole);
    }

    void aClickOnAnEmptySpotAddsTheOrbitThroughIt() {
        StudyDesk desk("double-pendulum");
        desk.add(family());
        QVERIFY(desk.completes());
        Point spot{desk.view().plot().x.range.middle(), desk.view().plot().y.range.middle()};
        while (desk.view().pickAt(desk.at(spot)).value().trace) {
            spot.x += 0.02;
        }
        desk.click(spot);
        QVERIFY(desk.completes());
        QCOMPARE(desk.view().plot().traces.size(), 4U);
        desk.lab.player().setPlaying(false);
        desk.goTo(0);
        VERIFY_NEAR(desk.channel("energy"), 5, 1e-8);
        VERIFY_NEAR(desk.channel("theta2"), spot.x, 0.01);
        VERIFY_NEAR(desk.channel("omega2"), spot.y, 0.05);
    }

    void aClickBeyondTheEnergyIsExplainedUntilTheNextClick() {
        StudyDesk desk("double-pendulum");
        desk.add(family());
        QVERIFY(desk.completes());
        const StudyPlot plot = desk.view().plot();
        const Values before = desk.lab.scenario().run.values;
        emit desk.view().picked({{3, 0}}); // the lower bob on top takes 19.5 J
        VERIFY_CONTAINS(desk.visibleText(), "This energy is too low");
        QVERIFY(desk.lab.scenario().run.values == before);
        desk.click(plot.traces[0].points[0]);
        VERIFY_CONTAINS(desk.visibleText(), "Click an orbit");
    }

    void theSceneGetsTheKeysBackFromAStudy() {
        StudyDesk desk("lorenz");
        desk.add({SpectrumStudy{"x"}, 0, 20});
        QVERIFY(desk.completes());
        desk.view().setFocus();
        desk.clickTab(0);
        QCOMPARE(desk.window.focusWidget(), &desk.scene());
        desk.clickTab(1);
        desk.view().setFocus();
        desk.lab.setStudies({}, "Close");
        QCOMPARE(desk.window.focusWidget(), &desk.scene());
    }

    void presentingAStudyLeavesTheChartsTheirHeights() {
        StudyDesk desk("double-pendulum");
        const QWidget& chart = *desk.window.docks().charts().panels().front();
        const int height = chart.height();
        desk.add({SpectrumStudy{"theta1"}, 0, 20});
        for (int round = 0; round < 3; ++round) {
            desk.clickTab(1);
            for (int toggles = 0; toggles < 2; ++toggles) {
                desk.trigger("present");
                QTest::qWait(50);
            }
            desk.clickTab(0);
            QTRY_VERIFY2(std::abs(chart.height() - height) <= 2,
                         qPrintable(QString::number(chart.height() - height)));
        }
    }

    void noTwoTabsHaveOneName() {
        StudyDesk desk("lorenz");
        const auto peaks = [](double to) {
            return Study{SweepStudy{{{"rho", 20, to, 2}}, {MeasureKind::Peaks, "z"}}, 0, 1};
        };
        desk.add(peaks(30));
        QCOMPARE(desk.bar().tabText(1), "Peaks of z against ρ");
        desk.add(peaks(40));
        desk.add({LyapunovStudy{}, 0, 20});
        desk.lab.setValue(desk.lab.description().key("rho"), 15);
        desk.add({LyapunovStudy{}, 0, 20});
        desk.add({LyapunovStudy{}, 0, 20});
        QCOMPARE(desk.bar().tabText(1), "Peaks of z against ρ (20 … 30)");
        QCOMPARE(desk.bar().tabText(2), "Peaks of z against ρ (20 … 40)");
        QCOMPARE(desk.bar().tabText(3), "Lyapunov exponents (ρ = 28)");
        QCOMPARE(desk.bar().tabText(4), "Lyapunov exponents (ρ = 15)");
        QCOMPARE(desk.bar().tabText(5), "Lyapunov exponents (ρ = 15) · 2");
    }

    void aBadSettingIsExplainedAndChangesNothing() {
        StudyDesk desk("double-pendulum");
        desk.add(flipMap());
        desk.enter("from1", "-90");
        VERIFY_NEAR(desk.sweep().vary[0].from, -pi / 2, 1e-15);
        const Study good = desk.studies()[0];
        desk.enter("duration", "-1");
        VERIFY_CONTAINS(desk.visibleText(), "Duration must be greater than 0");
        desk.enter("count1", "90000000");
        VERIFY_CONTAINS(desk.visibleText(), "4096");
        QVERIFY(desk.studies()[0] == good);

        desk.enter("count1", "5");
        QCOMPARE(desk.sweep().vary[0].count, 5);
        QCOMPARE(desk.tabs().findChild<QLineEdit*>("duration")->text(), "3");
    }

    void aStudyKeepsItsValuesUntilItIsGivenThePresentOnes() {
        StudyDesk desk("double-pendulum");
        desk.add(flipMap());
        desk.type("g", "1.62");
        QCOMPARE(desk.studies()[0].values["g"], 9.81);
        QTest::mouseClick(desk.tabs().findChild<QPushButton*>("use-present"), Qt::LeftButton);
        QCOMPARE(desk.studies()[0].values["g"], 1.62);
    }

    void aLongStudyCanBeCancelledOrLeft() {
        StudyDesk desk("double-pendulum");
        Study endless = flipMap(500);
        endless.duration = 1000;
        desk.add(endless);
        QTest::mouseClick(desk.page().findChild<QPushButton*>("study-cancel"), Qt::LeftButton);
        QVERIFY(!desk.completes());
        VERIFY_CONTAINS(desk.visibleText(), "Cancelled");

        desk.add(endless);
        QVERIFY(desk.page().isComputing());
        desk.lab.open({.scenario = Scenario::of(*desk.lab.scenario().run.system)});
        QVERIFY(!desk.bar().isVisible());
        desk.add(endless); // and the window closes on this one
    }

    void studiesAreSavedAndComputedWhenNextShown() {
        const Program folder;
        StudyDesk desk("double-pendulum");
        desk.add(flipMap());
        desk.add(family());
        QVERIFY(desk.window.files().saveTo(folder.path("two.chaoslab")));

        StudyDesk again(folder.path("two.chaoslab"));
        QVERIFY(again.studies() == desk.studies());
        QVERIFY(std::ranges::none_of(again.tabs().findChildren<StudyPage*>(), &StudyPage::isComputing));
        again.clickTab(2);
        QVERIFY(again.completes());
        const auto result = again.page().completeJob();
        QTest::mouseClick(again.bar().tabButton(1, QTabBar::RightSide), Qt::LeftButton);
        QCOMPARE(again.studies().size(), 1U);
        QCOMPARE(again.page().completeJob(), result);
    }

    void theCopiedCommandWritesTheWindowsTable() {
        StudyDesk desk("double-pendulum/heavy-top");
        Study section = family();
        std::get<SectionStudy>(section.what).through = {{-0.1, -0.2}};
        for (const Study& study : {flipMap(), section, Study{LyapunovStudy{}, 1, 20},
                                   Study{SpectrumStudy{"omega1"}}, Study{ReturnMapStudy{"omega2"}}}) {
            Program program;
            desk.add(study);
            QVERIFY(desk.completes());
            const std::unique_ptr<ExportDialog> dialog(desk.tabs().makeTableDialog());
            dialog->findChild<QComboBox*>()->setCurrentText("Radians");
            dialog->work(program.path("window.csv"))({});
            desk.trigger("copy-command");
            const Outcome outcome =
                program.runInShell("\"$@\" " + QApplication::clipboard()->text().section(' ', 1), {});
            QCOMPARE(outcome.err, "");
            QVERIFY(outcome.out.count('\n') > 3);
            QCOMPARE(outcome.out, program.read("window.csv"));
        }
    }
};

CHAOSLAB_SUITE(StudyWindowTest)

} // namespace chaoslab::test

#include "study_window_test.moc"
