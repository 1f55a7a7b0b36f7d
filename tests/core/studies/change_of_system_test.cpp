#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/run/lesson.hpp"
#include "core/run/measurement.hpp"
#include "core/studies/change_of_system.hpp"
#include "core/systems/formula_channels.hpp"
#include "core/systems/registry.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class ChangeOfSystemTest : public QObject {
    Q_OBJECT

    static inline const std::string plane = "x' = -a*y\ny' = b*x\na = 1\nb = 2\nx(0) = 1\n";
    static inline const std::string space = plane + "z' = x - c*z\nc = 3\n";

    static Scenario typed(const std::string& text, const Values& values = {}) {
        return withValues(Scenario::of(*typedSystem(text)), values);
    }

    static SystemChange retyped(const Scenario& scenario, const std::string& text, double time = 0) {
        return withSystem(scenario, *typedSystem(text), time);
    }

    static QString lossesOf(const SystemChange& change) {
        return QString::fromStdString(joined(change.lost, "; "));
    }

    static bool reopens(const Scenario& scenario) {
        return parseScenario(scenarioToJson(scenario)) == atStep(scenario, {});
    }

private slots:
    void aSliderSurvivesUnlessItsNumberIsRetyped() {
        const Scenario before = withEdit(typed(plane, {{"a", 5}, {"x", 0.5}}), 2, Values{{"b", 7}});
        const SystemChange grown = retyped(before, space, 3);
        QCOMPARE(grown.scenario.run.values["a"], 5);
        QCOMPARE(grown.scenario.run.values["b"], 7);
        QCOMPARE(grown.scenario.run.values["c"], 3);
        QCOMPARE(grown.scenario.run.values["x"], 0.5);
        QVERIFY(grown.scenario.run.edits.empty());
        QCOMPARE(lossesOf(grown), "");

        const Run run = retyped(before, "x' = -a*y\ny' = b*x\na = 4\nb = 2\nx(0) = 1\n", 1).scenario.run;
        QCOMPARE(run.values["a"], 4);
        QCOMPARE(run.values["b"], 2);
        QVERIFY(run.edits == before.run.edits); // it was still to come
    }

    void aCommentLeavesTheRunAlone() {
        const Scenario before = withEdit(typed(plane), 2, Values{{"x", 7}});
        const SystemChange change = retyped(before, "# Title\n" + plane, 3);
        QVERIFY(change.scenario.run.edits == before.run.edits);
        QCOMPARE(lossesOf(change), "");
        QCOMPARE(lossesOf(retyped(before, space, 3)), "what was moved by hand during the run");
    }

    void whatLosesItsNameGoesAndIsNamed() {
        Scenario before = typed(space, {{"c", 4}});
        before.view.charts = {{.series = againstTime({"x", "z"})}, {.series = {{"y", "z"}}}};
        before.view.presentedKeys = {"a", "c"};
        before.ghosts = {{{{"c", 1}}}, {{{"a", 2}}}};
        before.studies = {{.what = SpectrumStudy{"z"}, .values = before.run.values},
                          {.what = SpectrumStudy{"x"}, .values = before.run.values}};
        before.frontStudy = 1;
        before.measurement = share(Measurement{"m", {0, 1}, {{"x", {1, 2}}, {"z", {3, 4}}}});

        const SystemChange change = retyped(before, plane);
        const Scenario& after = change.scenario;
        QVERIFY(after.view.charts == std::vector<ChartSpec>{{.series = againstTime({"x"})}});
        QVERIFY(after.view.presentedKeys == std::vector<std::string>{"a"});
        QVERIFY(after.ghosts == std::vector{before.ghosts[1]});
        QCOMPARE(after.studies.size(), 1U);
        QVERIFY(after.studies[0].what == before.studies[1].what && after.frontStudy == 0U);
        QVERIFY(after.measurement->find("x") && !after.measurement->find("z"));
        for (const char* part :
             {"value of c", "curve of z", "chart of z", "ghost", "study", "measurement of z"}) {
            VERIFY_CONTAINS(lossesOf(change), part);
        }
        QCOMPARE(change.lost.size(), 6U);
        QVERIFY(reopens(after));
    }

    void aNameInAnotherCaseIsAnotherName() {
        Scenario before = typed(plane + "u = x^2\n");
        before.studies = {{.what = SpectrumStudy{"u"}, .values = before.run.values}};
        QVERIFY(retyped(before, plane + "U = x^2\n").scenario.studies.empty());
    }

    void aSweepGoesWithAnyNameThatItUses() {
        Scenario before = typed(space + "u = x^2\n");
        const Study plain{.what = SweepStudy{{{"a", 1, 2, 2}}, {MeasureKind::Max, "x"}},
                          .values = before.run.values};
        before.studies.assign(5, plain);
        before.studies[0].each = {"c", {1, 2}};
        std::get<SweepStudy>(before.studies[1].what).links = {"c = a"};
        std::get<SweepStudy>(before.studies[2].what).links = {"b = c"};
        std::get<SweepStudy>(before.studies[3].what).moreMeasures = {{MeasureKind::Max, "u"}};
        before.studies[4].each = {"b", {1, 2}};
        const std::vector<Study> kept =
            retyped(before, plane + "z' = x - C*z\nC = 3\nU = x^2\n").scenario.studies;
        QCOMPARE(kept.size(), 1U);
        QVERIFY(kept[0].each == before.studies[4].each);
    }

    void aPinnedRunKeepsTheOldNumberButAStudyFollows() {
        Scenario before = withRunPinned(typed(plane));
        before.studies = {{.what = SpectrumStudy{"x"}, .values = before.run.values}};
        const Scenario after = retyped(before, "x' = -a*y\ny' = b*x\na = 9\nb = 2\nx(0) = 1\n").scenario;
        QCOMPARE(after.runs().back().values["a"], 1);
        QCOMPARE(after.studies.at(0).values["a"], 9);
    }

    void copiesGoOnDifferingInTheSameKey() {
        const Scenario after = retyped(typed(plane, {{"copies", 3}}), "w' = 1\n" + plane).scenario;
        QCOMPARE(spreadKeyOf(after.run.describe(), after.run.values).id, "x");
    }

    void defaultsFollowTheNewSystem() {
        const std::string map = "u(n+1) = u/2\n";
        const SystemChange change = retyped(typed(space), map);
        QVERIFY(change.scenario == typed(map));
        QCOMPARE(lossesOf(change), "");
    }

    void valuesThatNoLongerGoTogetherGiveWay() {
        const Scenario before = typed("x'' = -m*x\nm = 1\nx(0) = 1\n", {{"m", 0}});
        const SystemChange change = retyped(before, "lagrangian = m*x'^2 - x^2\nm = 1\nx(0) = 1\n");
        QCOMPARE(change.scenario.run.values["m"], 1);
        QCOMPARE(lossesOf(change), "the values of the sliders");
    }

    void aHandoutForbidsOtherEquations() {
        Scenario handout = typed(plane);
        handout.handout.locked = {"a"};
        QVERIFY_THROWS_EXCEPTION(InputError, retyped(handout, space));
    }

    void aFormulaKeepsTheHandoutOnEveryPage() {
        Scenario lesson = withStepAdded(typed(plane), 0, {});
        lesson.handout.locked = {"a"};
        const Scenario after =
            withSystem(lesson, *withDefinitions(*lesson.run.system, {"u = 2*x"}), 0).scenario;
        QVERIFY(after.handout == lesson.handout);
        QVERIFY(atStep(after, {}).handout == lesson.handout);
        QVERIFY(reopens(after));
    }

    void everyPresetAndLessonCanTakeOtherEquations() {
        std::vector<Preset> all = builtInLessons();
        for (const System* system : allSystems()) {
            std::ranges::move(presetsOf(*system), std::back_inserter(all));
        }
        const SystemPointer other =
            typedSystem("theta1'' = -g*sin(theta1)\nx' = -x\ng = 2\ndraw bob (x, theta1)\n");
        for (Preset& preset : all) {
            Scenario page = preset.scenario.lesson ? atStep(preset.scenario, 1) : preset.scenario;
            page.handout = {};
            QVERIFY2(reopens(withSystem(page, *other, 1).scenario), preset.id.c_str());
        }
    }
};

CHAOSLAB_SUITE(ChangeOfSystemTest)

} // namespace chaoslab::test

#include "change_of_system_test.moc"
