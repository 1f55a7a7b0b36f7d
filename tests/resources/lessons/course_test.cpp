#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/run/lesson.hpp"
#include "tests/support/places.hpp"
#include "tests/support/suite.hpp"

#include <QRegularExpression>

namespace chaoslab::test {

/// What every built-in lesson promises a teacher.
class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void eachHasATeachersNoteAndAsksBeforeItTells() {
        QVERIFY(builtInLessons().size() >= 18);
        for (const auto& [id, scenario] : builtInLessons()) {
            const Lesson& lesson = *scenario.lesson;
            QVERIFY2(lesson.teacher.minutes >= 10 && !lesson.teacher.misconception.empty() &&
                         !lesson.teacher.advice.empty(),
                     id.c_str());
            for (const LessonStep& step : std::span(lesson.steps).first(lesson.steps.size() - 1)) {
                QVERIFY2(!step.question.empty() && !step.answer.empty(), step.title.c_str());
            }
            QVERIFY2(parseScenario(scenarioToJson(scenario)) == scenario, id.c_str());
        }
    }

    /// The tests of facts read the steps' texts, questions and answers, so no number may stand elsewhere.
    void everyNumberIsWhereATestReadsIt() {
        QByteArray tests;
        for (const QFileInfo& each :
             QDir(sourcePath("tests/resources/lessons")).entryInfoList({"*_facts_test.cpp"})) {
            QFile file(each.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            tests += file.readAll();
        }
        for (const auto& [id, scenario] : builtInLessons()) {
            const QString name = QString::fromStdString(id).section('/', 1);
            QVERIFY2(tests.contains("LessonReader l(\"" + name.toUtf8() + "\")"), id.c_str());
            const Lesson& lesson = *scenario.lesson;
            std::string others =
                scenario.title + scenario.notes + lesson.teacher.misconception + lesson.teacher.advice;
            for (const LessonStep& step : lesson.steps) {
                others += step.title;
            }
            QVERIFY2(!QString::fromStdString(others).contains(QRegularExpression(R"(\d)")), id.c_str());
        }
    }
};

CHAOSLAB_SUITE(CourseTest)

} // namespace chaoslab::test

#include "course_test.moc"
