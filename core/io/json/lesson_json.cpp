#include "core/io/json/lesson_json.hpp"

#include "core/io/json/json_text.hpp"
#include "core/io/json/run_json.hpp"
#include "core/io/json/sheet_json.hpp"
#include "core/io/json/study_json.hpp"
#include "core/io/json/system_json.hpp"
#include "core/io/json/view_json.hpp"
#include "core/run/settings.hpp"

namespace chaoslab {
namespace {

QJsonValue wordsToJson(const std::string& words) {
    return words.empty() ? leftOut : QString::fromStdString(words);
}

SetUp readStepSetUp(const JsonField& field, const System& usual, const StoredMeasurements& stored,
                    Warnings* warnings) {
    field.allowOnly({"system", "equations", "define", "values", "duration", "edits", "compare", "view",
                     "studies", "sheets"});
    return readSetUp(field, *readSystem(field, &usual), stored, warnings);
}

/// Without a set-up of its own, a step carries on from where the one `before` paused.
LessonStep readLessonStep(const JsonField& field, const LessonStep& before, const System& usual,
                          const StoredMeasurements& stored, Warnings* warnings) {
    field.allowOnly({"title", "text", "question", "answer", "setup", "start", "pause", "tried"});
    LessonStep step{.setUp = before.setUp, .start = before.pause.value_or(before.start)};
    field.read("title", step.title, &JsonField::string);
    field.read("text", step.text, &JsonField::string);
    field.read("question", step.question, &JsonField::string);
    field.read("answer", step.answer, &JsonField::string);
    if (const auto setUp = field.find("setup")) {
        step.setUp = share(readStepSetUp(*setUp, usual, stored, warnings));
        step.start = 0;
    }
    if (const auto tried = field.find("tried")) {
        SetUp setUp = readStepSetUp(*tried, usual, stored, warnings);
        step.tried = setUp == *step.setUp ? Shared<SetUp>() : share(std::move(setUp));
    }
    field.readNumber("start", step.start, Unit::Second, {0, longestRun});
    field.readNumber("pause", step.pause, Unit::Second, {0, longestRun});
    if (step.pause && *step.pause <= step.start) {
        throw field.require("pause").error(
            Text::tr("the pause must come after the start of the step, at t = %1").arg(step.start));
    }
    return step;
}

} // namespace

SetUp readSetUp(const JsonField& field, const System& system, const StoredMeasurements& stored,
                Warnings* warnings) {
    Scenario scenario = Scenario::of(system);
    Run& run = scenario.run;
    if (const auto values = field.find("values")) {
        run.values = completedValues(system, run.values, readValues(*values, system, run.values, warnings));
    }
    const Description description = run.describe();
    field.readNumber("duration", scenario.duration, Unit::Second, {0, longestRun});
    field.read("edits", run.edits, readEdits, system, run.values, warnings);
    field.read("compare", scenario.ghosts, readGhosts, run, warnings);
    scenario.view = description.view;
    field.read("view", scenario.view, readView, description);
    if (field.path().empty()) {
        checkScenario(scenario);
    } else {
        readingFrom(field.path(), [&] { checkScenario(scenario); });
    }
    field.read("studies", scenario.studies, readStudies, run, stored, warnings);
    field.read("sheets", scenario.sheets, readSheets, run, stored, warnings);
    return setUpOf(scenario);
}

QJsonObject setUpToJson(const SetUp& setUp, StoredMeasurements& stored) {
    const auto& [run, duration, view, ghosts, studies, sheets] = setUp;
    const Description description = run.describe();
    const QJsonObject system = systemToJson(*run.system);
    return {{"system", system["system"]},
            {"equations", system["equations"]},
            {"define", system["define"]},
            {"values", valuesToJson(run.values, description)},
            {"duration", duration ? *duration : leftOut},
            {"edits", editsToJson(run)},
            {"compare", ghosts.empty() ? leftOut : ghostsToJson({.run = run, .ghosts = ghosts})},
            {"view", viewToJson(view, description)},
            {"studies", studies.empty() ? leftOut : studiesToJson(*run.system, studies, stored)},
            {"sheets", sheets.empty() ? leftOut : sheetsToJson(run, sheets, stored)}};
}

Shared<Lesson> readLesson(const JsonField& field, const SetUp& opening, const StoredMeasurements& stored,
                          Warnings* warnings) {
    const std::vector<JsonField> items = field.items();
    if (items.size() > mostLessonSteps) {
        throw field.error(Text::tr("a lesson may have at most %1 steps").arg(mostLessonSteps));
    }
    Lesson lesson;
    LessonStep step{.setUp = share(opening)};
    for (const JsonField& item : items) {
        step = readLessonStep(item, step, *opening.run.system, stored, warnings);
        lesson.steps.push_back(step);
    }
    return items.empty() ? Shared<Lesson>() : share(std::move(lesson));
}

QJsonArray lessonToJson(const Lesson& lesson, StoredMeasurements& stored) {
    QJsonArray array;
    Shared<SetUp> before;
    for (const LessonStep& step : lesson.steps) {
        const bool carriesOn = std::exchange(before, step.setUp) == step.setUp;
        array.append(QJsonObject{{"title", wordsToJson(step.title)},
                                 {"text", wordsToJson(step.text)},
                                 {"question", wordsToJson(step.question)},
                                 {"answer", wordsToJson(step.answer)},
                                 {"setup", carriesOn ? leftOut : setUpToJson(*step.setUp, stored)},
                                 {"tried", step.tried ? setUpToJson(*step.tried, stored) : leftOut},
                                 {"start", step.start},
                                 {"pause", step.pause ? *step.pause : leftOut}});
    }
    return array;
}

} // namespace chaoslab
