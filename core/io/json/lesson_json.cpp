#include "core/io/json/lesson_json.hpp"

#include "core/io/json/run_json.hpp"
#include "core/io/json/study_json.hpp"
#include "core/io/json/view_json.hpp"
#include "core/run/settings.hpp"
#include "core/systems/registry.hpp"

namespace chaoslab {
namespace {

constexpr std::array<std::pair<const char*, std::string LessonStep::*>, 4> stepWords{
    {{"title", &LessonStep::title},
     {"text", &LessonStep::text},
     {"question", &LessonStep::question},
     {"answer", &LessonStep::answer}}};

SetUp readStepSetUp(const JsonField& field, const System& usual, Warnings* warnings) {
    field.allowOnly({"system", "values", "duration", "edits", "compare", "view", "studies"});
    const System* system = &usual;
    if (const auto named = field.find("system")) {
        const std::string id = named->string();
        system = readingFrom(named->path(), [&] { return &systemNamed(id); });
    }
    return readSetUp(field, *system, warnings);
}

/// Without a set-up of its own, a step carries on from where the one `before` paused.
LessonStep readLessonStep(const JsonField& field, const LessonStep& before, const System& usual,
                          Warnings* warnings) {
    field.allowOnly({"title", "text", "question", "answer", "setup", "start", "pause", "tried"});
    LessonStep step{.setUp = before.setUp, .start = before.pause.value_or(before.start)};
    for (const auto& [name, words] : stepWords) {
        if (const auto given = field.find(name)) {
            step.*words = given->string();
        }
    }
    if (const auto setUp = field.find("setup")) {
        step.setUp = share(readStepSetUp(*setUp, usual, warnings));
        step.start = 0;
    }
    if (const auto tried = field.find("tried")) {
        SetUp setUp = readStepSetUp(*tried, usual, warnings);
        step.tried = setUp == *step.setUp ? Shared<SetUp>() : share(std::move(setUp));
    }
    if (const auto start = field.find("start")) {
        step.start = start->number(Unit::Second, {0, longestRun});
    }
    if (const auto pause = field.find("pause")) {
        step.pause = pause->number(Unit::Second, {0, longestRun});
        if (*step.pause <= step.start) {
            throw pause->error(
                Text::tr("the pause must come after the start of the step, at t = %1").arg(step.start));
        }
    }
    return step;
}

} // namespace

SetUp readSetUp(const JsonField& field, const System& system, Warnings* warnings) {
    Scenario scenario = Scenario::of(system);
    Run& run = scenario.run;
    if (const auto values = field.find("values")) {
        run.values = completedValues(system, run.values, readValues(*values, system, run.values, warnings));
    }
    const Description description = run.describe();
    if (const auto duration = field.find("duration")) {
        scenario.duration = duration->number(Unit::Second, {0, longestRun});
    }
    if (const auto edits = field.find("edits")) {
        run.edits = readEdits(*edits, system, run.values, warnings);
    }
    if (const auto compare = field.find("compare")) {
        scenario.ghosts = readGhosts(*compare, run, warnings);
    }
    const auto view = field.find("view");
    scenario.view = view ? readView(*view, description) : description.view;
    if (field.path().empty()) {
        checkScenario(scenario);
    } else {
        readingFrom(field.path(), [&] { checkScenario(scenario); });
    }
    if (const auto studies = field.find("studies")) {
        scenario.studies = readStudies(*studies, run, warnings);
    }
    return setUpOf(scenario);
}

QJsonObject setUpToJson(const SetUp& setUp) {
    const Description description = setUp.run.describe();
    QJsonObject json{{"system", QString::fromUtf8(setUp.run.system->id)},
                     {"values", valuesToJson(setUp.run.values, description)},
                     {"edits", editsToJson(setUp.run)},
                     {"view", viewToJson(setUp.view, description)}};
    if (setUp.duration) {
        json["duration"] = *setUp.duration;
    }
    if (!setUp.ghosts.empty()) {
        json["compare"] = ghostsToJson({.run = setUp.run, .ghosts = setUp.ghosts});
    }
    if (!setUp.studies.empty()) {
        json["studies"] = studiesToJson(*setUp.run.system, setUp.studies);
    }
    return json;
}

Shared<Lesson> readLesson(const JsonField& field, const SetUp& opening, Warnings* warnings) {
    const std::vector<JsonField> items = field.items();
    if (items.size() > mostLessonSteps) {
        throw field.error(Text::tr("a lesson may have at most %1 steps").arg(double{mostLessonSteps}));
    }
    Lesson lesson;
    LessonStep step{.setUp = share(opening)};
    for (const JsonField& item : items) {
        step = readLessonStep(item, step, *opening.run.system, warnings);
        lesson.steps.push_back(step);
    }
    return items.empty() ? Shared<Lesson>() : share(std::move(lesson));
}

QJsonArray lessonToJson(const Lesson& lesson) {
    QJsonArray array;
    Shared<SetUp> before;
    for (const LessonStep& step : lesson.steps) {
        QJsonObject json{{"start", step.start}};
        for (const auto& [name, words] : stepWords) {
            if (!(step.*words).empty()) {
                json[name] = QString::fromStdString(step.*words);
            }
        }
        if (std::exchange(before, step.setUp) != step.setUp) {
            json["setup"] = setUpToJson(*step.setUp);
        }
        if (step.tried) {
            json["tried"] = setUpToJson(*step.tried);
        }
        if (step.pause) {
            json["pause"] = *step.pause;
        }
        array.append(json);
    }
    return array;
}

} // namespace chaoslab
