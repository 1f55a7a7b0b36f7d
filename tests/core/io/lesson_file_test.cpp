#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/run/handout.hpp"
#include "core/run/lesson.hpp"
#include "core/run/measurement.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class LessonFileTest : public QObject {
    Q_OBJECT

    static Scenario withSteps(const QByteArray& steps) {
        return parseScenario(R"({"system": "ball", "values": {"g": 2}, "steps": [)" + steps + "]}");
    }

private slots:
    void theBuiltInLessonsAreWholeAndSurviveSaving() {
        const std::vector<Preset> lessons = builtInLessons();
        QVERIFY(lessons.size() >= 8);
        for (const auto& [id, scenario] : lessons) {
            Warnings warnings;
            QVERIFY(loadSource(QString::fromStdString(id), &warnings) == scenario && warnings.empty());
            QVERIFY(parseScenario(scenarioToJson(scenario)) == scenario);
            QVERIFY(!scenario.title.empty() && !scenario.notes.empty() && scenario.lesson->steps.size() >= 6);
            for (const LessonStep& step : scenario.lesson->steps) {
                QVERIFY(!step.title.empty() && !step.text.empty());
                QCOMPARE(step.question.empty(), step.answer.empty());
                QCOMPARE(step.question.empty(), !step.pause);
            }
        }
    }

    void format1HasSteps() {
        const Scenario scenario = loadScenario(dataFile("format_1.chaoslab"));
        const std::vector<LessonStep>& steps = scenario.lesson->steps;
        QVERIFY((steps.at(0) == LessonStep{"One", "The Moon comes.", "What now?", "It *slows*.",
                                           share(setUpOf(scenario)), 4, 6}));
        QVERIFY(steps.at(1).setUp->run == scenarioOf("lorenz", {"rho=20"}).run);
    }

    void aStepWithoutASetUpCarriesOn() {
        const Scenario scenario =
            withSteps(R"({"pause": 2}, {"pause": "3 s"}, {"setup": {"system": "lorenz"}}, {"setup": {}})");
        const std::vector<LessonStep>& steps = scenario.lesson->steps;
        QVERIFY(*steps[0].setUp == setUpOf(scenario) && steps[0].start == 0);
        QVERIFY(steps[1].setUp == steps[0].setUp && steps[1].start == 2 && steps[1].pause == 3);
        QVERIFY(steps[2].setUp->run.system->id == "lorenz" && steps[2].start == 0 && !steps[2].pause);
        QVERIFY(*steps[3].setUp == setUpOf(loadSource("ball")));
        QVERIFY(!withSteps("").lesson);
    }

    void aFaultIsPlaced_data() {
        QTest::addColumn<QByteArray>("steps");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& steps, const char* message) {
            QTest::newRow(message) << steps << message;
        };
        row(R"("words")", "steps[0]: expected an object");
        row(R"({}, {"anser": ""})", "answer");
        row(R"({"text": 3})", "steps[0].text: expected text");
        row(R"({"pause": 2}, {"pause": 1})", "steps[1].pause: the pause must come after");
        row(R"({"start": -1})", "steps[0].start");
        row(R"({"setup": {"system": "lorentz"}})", "steps[0].setup.system");
        row(R"({"setup": {"values": {"rho": 1}}})", "steps[0].setup.values");
        row(R"({"setup": {"edits": [{"t": 1, "set": {"copies": 2}}]}})", "steps[0].setup");
        row(R"({"setup": {"steps": []}})", "there is no field");
        row(QByteArray("{},").repeated(mostLessonSteps) + "{}", "at most 100 steps");
    }

    void aFaultIsPlaced() {
        QFETCH(QByteArray, steps);
        QFETCH(QString, message);
        VERIFY_CONTAINS(messageOf<InputError>([&] { withSteps(steps); }), message);
    }

    void goingThroughALessonIsNoWork() {
        const Scenario opened = loadSource("lessons/wheel-is-lorenz");
        Scenario scenario = opened;
        for (std::size_t i = 0; i < opened.lesson->steps.size(); ++i) {
            scenario = atStep(scenario, i);
            QVERIFY(!holdsNewWork(scenario, opened));
            QVERIFY(holdsNewWork(withRunPinned(scenario), opened));
        }
        QVERIFY(atStep(scenario, {}) == opened);
        QVERIFY(holdsNewWork(withStepMoved(scenario, 0), opened));
    }

    void aFileIsTheSameOnWhicheverPageItIsSaved() {
        const Scenario opened = parseScenario(R"({"system": "ball", "handout": {"hidden": ["mass"]},
            "measurement": {"times": [0, 0.1], "channels": [{"id": "y", "values": [3, 2.95]}]},
            "steps": [{}, {"setup": {"values": {"g": 1.62}}}, {"setup": {"system": "lorenz"}}]})");
        Scenario scenario = opened;
        for (const std::size_t step : {0, 1, 2}) {
            scenario = atStep(scenario, step);
            QCOMPARE(scenarioToJson(scenario), scenarioToJson(opened));
            QCOMPARE(scenario.measurement && isKeyHidden(scenario.handout, "mass"), step < 2);
        }
    }

    void everyPageKeepsWhatWasDoneOnIt() {
        const Measurement fall{"fall.csv", {0}, {{"y", {3}}}};
        const Measurement rolls{"rolls.csv", {0}, {{"z", {27}}}};
        Scenario scenario = withRunPinned(withSteps(R"({}, {"setup": {"system": "lorenz"}})"));
        scenario.measurement = share(fall);
        scenario = withValues(atStep(scenario, 1), {{"rho", 99}});
        scenario.measurement = share(rolls);
        scenario.handout.locked = {"rho"};

        const Scenario title = parseScenario(scenarioToJson(atStep(scenario, 0)));
        QVERIFY(title.ghosts.size() == 1 && *title.measurement == fall && title.handout == Handout{});
        const Scenario first = atStep(title, 0);
        QVERIFY(first.ghosts.empty() && *first.measurement == fall && !isStepChanged(first));
        const Scenario second = atStep(first, 1);
        QVERIFY(second.run.values["rho"] == 99 && *second.measurement == rolls &&
                isKeyLocked(second.handout, "rho"));
        QVERIFY(isStepChanged(second) && currentStep(second)->setUp->run.values["rho"] == 28);
    }

    void withoutItsLastStepALessonIsItsTitlePage() {
        Scenario plain = scenarioOf("ball", {"g=2"});
        plain.handout.hidden = {"g"};
        QVERIFY(withStepRemoved(withPreset(withStepAdded(plain, 0, {}), loadSource("lorenz"))) == plain);
    }

    void aHiddenValueHoldsFromTheStartOfEveryPage() {
        Scenario scenario = withEdit(scenarioOf("ball"), 2, Values{{"g", 3.71}, {"mass", 1}});
        scenario = withEdit(withStepAdded(scenario, 0, {}), 3, Values{{"g", 1.62}});
        scenario = withHandout(scenario, {.hidden = {"g"}}, 5);
        const std::vector<Edit> others{{2, Values{{"mass", 1}}}};
        QVERIFY(scenario.run.values["g"] == 1.62 && scenario.run.edits == others);
        const Run title = atStep(scenario, {}).run;
        QVERIFY(title.values["g"] == 3.71 && title.edits == others);
    }

    void aGhostThatStartsAlmostAlikeIsNamedByTheDifference() {
        const Scenario opened = loadSource("lessons/butterfly-effect");
        const std::vector<std::string> names = runNames(atStep(opened, 3), 0, AngleUnit::Degrees);
        QCOMPARE(QString::fromStdString(joined(names, "; ")), "θ₁ = 120°; θ₁ = 120.0001°");
    }

    void aStepStartsFromItsRecordOnAnotherProcessor() {
        const Scenario scenario = scenarioOf("lorenz");
        const Values elsewhere{{"x", 1}, {"y", 2}, {"z", 3}}; // where other rounding has led by then
        const QByteArray json = scenarioToJson(withStepAdded(scenario, 60, elsewhere));
        const auto startOf = [](const QByteArray& file) {
            const LessonStep step = parseScenario(file).lesson->steps.at(0);
            return Probe(step.setUp->run).at(step.start)["y"];
        };
        QCOMPARE(startOf(json), 2.0);
        QVERIFY(startOf(QByteArray(json).replace(R"("rho":28)", R"("rho":29)")) != 2.0);
    }
};

CHAOSLAB_SUITE(LessonFileTest)

} // namespace chaoslab::test

#include "lesson_file_test.moc"
