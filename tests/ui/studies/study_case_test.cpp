#include "core/io/files.hpp"
#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/studies/study_desk.hpp"
#include "ui/export/still_image.hpp"

namespace chaoslab::test {

/// From a study's picture to the motion in the scene, and back from an exported picture.
class StudyCaseTest : public QObject {
    Q_OBJECT

    static void clickAndPause(StudyDesk& desk, Point point) {
        QTest::mouseClick(&desk.view(), Qt::LeftButton, {}, desk.at(point));
        desk.lab.player().setPlaying(false);
        desk.settle();
    }

    static double oldestShown(const StudyDesk& desk) {
        const History& history = desk.lab.recording().main().history;
        return history.grid().timeOf(history.begin());
    }

    static StillImage exported(const StudyDesk& desk) {
        const auto figure = desk.page().source().figure({});
        return {*figure, desk.lab.recording(), FigureSize::of({600, 400}, {600, 400}), FigureFormat::Png, ""};
    }

private slots:
    void aClickOnADiagramStartsOnTheAttractor() {
        StudyDesk desk("lorenz");
        desk.add({SweepStudy{{{"rho", 4, 10, 3}}, {MeasureKind::Mean, "z"}}, 40, 1});
        QVERIFY(desk.completes());
        clickAndPause(desk, {7, 6});
        QCOMPARE(desk.lab.recording().time(), 40);
        VERIFY_NEAR(desk.channel("z"), 7 - 1, 1e-6); // the fixed points have z = ρ − 1
        QCOMPARE(oldestShown(desk), 40);
        VERIFY_CONTAINS(desk.visibleText(), "from t = 40");

        desk.goTo(41);
        desk.type("sigma", "11");
        desk.settle();
        QCOMPARE(oldestShown(desk), 40);
        VERIFY_CONTAINS(desk.visibleText(), "which keeps σ = 10");

        desk.goTo(1);
        QCOMPARE(oldestShown(desk), 0);
        VERIFY_CONTAINS(desk.visibleText(), "from its start");
    }

    void aMeasureOfTheStartShowsTheStart() {
        StudyDesk desk("double-pendulum");
        desk.add({SweepStudy{{{"theta1", 2.5, 3, 3}}, {MeasureKind::FlipTime}}, 0.5, 3});
        QVERIFY(desk.completes());
        clickAndPause(desk, {2.75, desk.view().plot().y.range.middle()});
        QCOMPARE(desk.lab.recording().time(), 0);
        VERIFY_CONTAINS(desk.visibleText(), "from its start");
    }

    void aChosenOrbitStandsOutUntilEscape() {
        StudyDesk desk("double-pendulum");
        desk.add(
            {SectionStudy{.channel = "theta1", .columns = {"theta2", "omega2"}, .energy = 5, .orbits = 3}, 0,
             20});
        QVERIFY(desk.completes());
        const Scenario scenario = desk.lab.scenario();
        const QByteArray plain = exported(desk).encoded(scenario);
        const Point other = desk.view().plot().traces[0].points[0],
                    chosen = desk.view().plot().traces[1].points[0];
        const auto lightness = [&](Point point) {
            return desk.view().grab().toImage().pixelColor(desk.at(point)).lightness();
        };
        const int before = lightness(other);
        clickAndPause(desk, chosen);
        QVERIFY(lightness(other) > before + 40 && lightness(chosen) < 170);
        QVERIFY(exported(desk).encoded(scenario) != plain);
        VERIFY_CONTAINS(desk.visibleText(), "Esc");
        QTest::keyClick(&desk.view(), Qt::Key_Escape);
        QCOMPARE(exported(desk).encoded(scenario), plain);
        QVERIFY(!desk.visibleText().contains("Esc"));
    }

    void aFamilysPictureReopensOnItsTabAndItsPanelsRunTheirOwnCases() {
        Study study{SweepStudy{.vary = {{"rho", 2, 8, 3, true}, {"x", 1, 2, 2}},
                               .measure = {MeasureKind::Final, "z"},
                               .links = {"y = 2 * x"}},
                    0, 1};
        study.each = {"beta", {2, 3}};
        StudyDesk desk("lorenz");
        desk.add(study);
        QVERIFY(desk.completes());
        const Program folder;
        writeFile(folder.path("family.png"), exported(desk).encoded(desk.lab.scenario(), {.study = 0}));

        StudyDesk again(folder.path("family.png"));
        QTRY_VERIFY(again.tabs().showsStudy());
        QVERIFY(again.studies() == desk.studies() && again.completes());
        QTest::mouseClick(&again.view(), Qt::LeftButton, {},
                          again.view().figure().mapping(1).value().pointOf({3, 1.8}).toPoint());
        const Values& values = again.lab.scenario().run.values;
        VERIFY_NEAR(values["rho"], 4, 1e-12);
        QVERIFY(values["beta"] == 3 && values["y"] == 4);
        again.settle();
        QVERIFY(!again.visibleText().contains("other values"));
    }
};

CHAOSLAB_SUITE(StudyCaseTest)

} // namespace chaoslab::test

#include "study_case_test.moc"
