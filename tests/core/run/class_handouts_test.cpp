#include "core/io/files.hpp"
#include "core/io/handout_files.hpp"
#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/run/lesson.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

#include <QTemporaryDir>

#include <set>

namespace chaoslab::test {

class ClassHandoutsTest : public QObject {
    Q_OBJECT

    static Scenario hiding(const QString& source, const std::vector<std::string>& keys) {
        Scenario scenario = loadSource(source);
        scenario.handout.hidden = keys;
        return scenario;
    }

private slots:
    void everyStudentDrawsOtherValuesEvenlyFromTheRange() {
        const Scenario handout = hiding("double-pendulum", {"g", "l1"});
        ClassPlan plan{numberedStudents(400), 7, {{1, 9}, {1, 9}}};
        const std::vector<Values> drawn = drawnValues(handout, plan);
        std::set<double> different;
        double mean = 0, covariance = 0;
        for (const Values& values : drawn) {
            QVERIFY(values["g"] >= 1 && values["g"] <= 9);
            different.insert(values["g"]);
            mean += values["g"] / 400;
            covariance += (values["g"] - 5) * (values["l1"] - 5) / 400;
        }
        QCOMPARE(different.size(), 400U);
        VERIFY_NEAR(mean, 5, 3 * 8 / std::sqrt(12.0 * 400));
        VERIFY_NEAR(covariance, 0, 3 * 64 / 12.0 / std::sqrt(400.0));

        plan.students.resize(30);
        QVERIFY(std::ranges::equal(drawnValues(handout, plan), std::span(drawn).first(30)));
        ++plan.seed;
        QVERIFY(drawnValues(handout, plan).front() != drawn.front());
    }

    void anUnfitPlanIsRefusedWithItsCause() {
        const Scenario handout = hiding("double-pendulum", {"l1"});
        const auto refusal = [](const Scenario& scenario, std::size_t count, Range range) {
            return messageOf<InputError>([&] {
                drawnValues(scenario, {numberedStudents(count), 1, {range}});
            });
        };
        VERIFY_CONTAINS(refusal(loadSource("lorenz"), 3, {1, 2}), "nothing is hidden");
        VERIFY_CONTAINS(refusal(handout, 0, {1, 2}), "from 1 to 500");
        VERIFY_CONTAINS(refusal(handout, 501, {1, 2}), "from 1 to 500");
        VERIFY_CONTAINS(refusal(handout, 3, {2, 1}), "from a lower value");
        VERIFY_CONTAINS(refusal(handout, 30, {1, 1.01}), "too narrow");
        VERIFY_CONTAINS(refusal(handout, 3, {-1, 1}), "l1");
        VERIFY_CONTAINS(refusal(hiding("lessons/universality", {"r"}), 3, {3, 4}), "different values");
        VERIFY_CONTAINS(refusal(studentCopy(handout, "Ada", {{"l1", 2}}), 3, {1, 2}), "student's copy");
    }

    void aCopyHasItsValuesOnEveryPageAndNoAnswers() {
        const Scenario lesson = hiding("lessons/normal-modes", {"g"});
        const QByteArray json = scenarioToJson(studentCopy(lesson, "Ada", {{"g", 3.217}}));
        QVERIFY(!json.contains("3.217"));
        const Scenario copy = parseScenario(json);
        QVERIFY(copy.lesson->teacher == TeacherNote() && lesson.lesson->teacher != TeacherNote());
        QCOMPARE(copy.lesson->steps.size(), lesson.lesson->steps.size());
        for (std::size_t i = 0; i < copy.lesson->steps.size(); ++i) {
            const Scenario page = atStep(copy, i);
            QCOMPARE(page.run.values["g"], 3.217);
            QCOMPARE(page.handout.student, "Ada");
            QCOMPARE(currentStep(page)->question, lesson.lesson->steps[i].question);
            QVERIFY(currentStep(page)->answer.empty() && page.studies.empty());
        }
    }

    void armsThatAreAlikeStayAlike() {
        const Scenario planet = loadSource("double-pendulum/mystery-planet");
        for (const Values& values :
             drawnValues(planet, {numberedStudents(5), 1, {{0.4, 1}, {0.4, 1}, {0.4, 1}}})) {
            QVERIFY(values["l1"] == values["l2"] && values["l1"] != values["g"]);
        }
    }

    void aPresetOrAnotherSystemNeitherChangesNorUnsealsACopy() {
        const Scenario copy = studentCopy(hiding("lessons/swings", {"g"}), "Ada", {{"g", 3.217}});
        const Scenario away = withPreset(copy, loadSource("lorenz"));
        QVERIFY(!scenarioToJson(away).contains("3.217"));
        QCOMPARE(atStep(parseScenario(scenarioToJson(away)), 0).handout, copy.handout);
        for (const Scenario& page : {away, atStep(copy, 0)}) {
            const Scenario tried = withPreset(page, loadSource("pendulum/small-angle"));
            QVERIFY(tried.run.values["g"] == 3.217 && tried.companion().run.values["g"] == 3.217);
        }
    }

    void theTableHoldsWhatIsInTheFilesAndIsNeverReplaced() {
        const QTemporaryDir home;
        const QString folder = home.filePath("class");
        const Scenario handout = hiding("pendulum", {"g"});
        const ClassPlan plan{{"Zoé", "../Ada", "Zoé"}, 3, {{1, 20}}};
        writeClassHandouts(folder, handout, plan, Dialect::Standard);
        const QStringList files = QDir(folder).entryList(QDir::Files);
        QCOMPARE(files, (QStringList{"01 Zoé.chaoslab", "02 Ada.chaoslab", "03 Zoé.chaoslab"}));
        QFile table(answerTablePath(folder));
        QVERIFY(table.open(QIODevice::ReadOnly | QIODevice::Text));
        VERIFY_CONTAINS(QString::fromUtf8(table.readLine()), "student,file,seed,g (m/s^2)");
        for (const QString& file : files) {
            const QStringList row = QString::fromUtf8(table.readLine()).trimmed().split(',');
            QCOMPARE(row.at(1), file);
            QCOMPARE(row.at(3).toDouble(), loadScenario(folder + '/' + file).run.values["g"]);
        }
        QVERIFY(QDir(folder).removeRecursively());
        VERIFY_CONTAINS(
            messageOf<InputError>([&] { writeClassHandouts(folder, handout, plan, Dialect::Standard); }),
            "already exists");
        QVERIFY(!QFileInfo::exists(folder));
    }

    void anEstimateIsToldHowCloseItIsButNotOnWhichSide() {
        VERIFY_CONTAINS(QString::fromStdString(closenessOf(10.05, 10).str()), "Within 1%");
        VERIFY_CONTAINS(QString::fromStdString(closenessOf(-10.4, -10).str()), "Within 5%");
        QCOMPARE(closenessOf(9.2, 10).str(), closenessOf(10.8, 10).str());
        VERIFY_CONTAINS(QString::fromStdString(closenessOf(13, 10).str()), "More than 25%");
    }

    /// The sample is what seed 1 gave for g from 1 to 20, so that a class can be made again in any release.
    void aSavedCopyOpensWhole() {
        const Scenario copy = loadScenario(dataFile("format_2_student.chaoslab"));
        QVERIFY(copy.handout == (Handout{{"g"}, {}, "Ada"}));
        QCOMPARE(copy.run.values["g"], 1.752);
        QCOMPARE(drawnValues(hiding("pendulum", {"g"}), {{"Ada"}, 1, {{1, 20}}}).front()["g"], 1.752);
        QVERIFY(copy.view.camera.zoom == 2 && copy.view.camera.pan == (Point{0.1, -0.2}));
        QCOMPARE(copy.beside->rate, 2);
        QCOMPARE(copy.companion().run.values["theta"], copy.run.values["theta"]);
        QVERIFY(copy.lesson->steps.at(0).figureFirst);
        QVERIFY(parseScenario(scenarioToJson(copy)) == copy);
    }
};

CHAOSLAB_SUITE(ClassHandoutsTest)

} // namespace chaoslab::test

#include "class_handouts_test.moc"
