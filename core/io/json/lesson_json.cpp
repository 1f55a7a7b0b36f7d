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

Shared<Companion> readCompanion(const JsonField& field, const Run& main, Warnings* warnings) {
    field.allowOnly({"system", "equations", "define", "values", "edits", "view", "title", "main_title",
                     "rate", "follows"});
    const SetUp own = readSetUp(field, *readSystem(field, main.system), {}, warnings);
    Companion companion{own.run, own.view};
    field.read("title", companion.title, &JsonField::string);
    field.read("main_title", companion.mainTitle, &JsonField::string);
    field.readNumber("rate", companion.rate, Unit::None, {1e-9, 1e9});
    const Description its = own.run.describe(), mains = main.describe();
    const auto follows = field.find("follows");
    for (const JsonField& item : follows ? follows->items() : std::vector<JsonField>()) {
        const std::string given = item.string();
        const Key& key = *readingFrom(item.path(), [&] { return &its.key(given); });
        if (key.kind != KeyKind::Real || key.role == KeyRole::Structure) {
            throw item.error(
                Text::tr("only a parameter or a start can follow the main run, and %1 is neither")
                    .arg(key.id));
        }
        if (warnings && !mains.findKey(key.id)) {
            warn(*warnings, Text::tr("the main run has no %1 for the second scene to follow").arg(key.id));
        }
        companion.follows.push_back(key.id);
    }
    return share(std::move(companion));
}

QJsonObject companionToJson(const Companion& companion) {
    StoredMeasurements none;
    QJsonObject json = setUpToJson({.run = companion.run, .view = companion.view}, none);
    json["title"] = wordsToJson(companion.title);
    json["main_title"] = wordsToJson(companion.mainTitle);
    json["rate"] = companion.rate;
    json["follows"] =
        companion.follows.empty() ? leftOut : listJson(companion.follows, QString::fromStdString);
    return json;
}

SetUp readStepSetUp(const JsonField& field, const System& usual, const StoredMeasurements& stored,
                    Warnings* warnings) {
    field.allowOnly({"system", "equations", "define", "values", "duration", "edits", "compare", "view",
                     "studies", "sheets", "beside"});
    return readSetUp(field, *readSystem(field, &usual), stored, warnings);
}

/// Without a set-up of its own, a step carries on from where the one `before` paused.
LessonStep readLessonStep(const JsonField& field, const LessonStep& before, const System& usual,
                          const StoredMeasurements& stored, Warnings* warnings) {
    field.allowOnly(
        {"title", "text", "question", "answer", "setup", "start", "pause", "tried", "figure_first"});
    LessonStep step{.setUp = before.setUp, .start = before.pause.value_or(before.start)};
    field.read("title", step.title, &JsonField::string);
    field.read("text", step.text, &JsonField::string);
    field.read("question", step.question, &JsonField::string);
    field.read("answer", step.answer, &JsonField::string);
    field.read("figure_first", step.figureFirst, &JsonField::boolean);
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
    field.read("beside", scenario.beside, readCompanion, run, warnings);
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
    const auto& [run, duration, view, ghosts, studies, sheets, beside] = setUp;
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
            {"sheets", sheets.empty() ? leftOut : sheetsToJson(run, sheets, stored)},
            {"beside", beside ? companionToJson(*beside) : leftOut}};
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
                                 {"figure_first", step.figureFirst ? true : leftOut},
                                 {"start", step.start},
                                 {"pause", step.pause ? *step.pause : leftOut}});
    }
    return array;
}

TeacherNote readTeacherNote(const JsonField& field) {
    field.allowOnly({"minutes", "misconception", "advice"});
    TeacherNote note;
    field.readNumber("minutes", note.minutes, Unit::None, {1, TeacherNote::mostMinutes});
    field.read("misconception", note.misconception, &JsonField::string);
    field.read("advice", note.advice, &JsonField::string);
    return note;
}

QJsonObject teacherNoteToJson(const TeacherNote& note) {
    return {{"minutes", note.minutes ? *note.minutes : leftOut},
            {"misconception", wordsToJson(note.misconception)},
            {"advice", wordsToJson(note.advice)}};
}

} // namespace chaoslab
