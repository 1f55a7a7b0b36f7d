#include "core/run/lesson.hpp"

namespace chaoslab {
namespace {

Scenario withLesson(Scenario scenario, Lesson lesson) {
    scenario.lesson = share(std::move(lesson));
    return scenario;
}

/// An edit that sets nothing carries the record. Where edits follow, it would disturb what they recorded.
void recordArrival(Run& run, double time, const Values& state) {
    const double lastEdit = run.edits.empty() ? 0 : run.edits.back().time;
    if (time > lastEdit && !state.empty()) {
        run.edits.push_back({time, Values{}, state});
    }
}

} // namespace

SetUp setUpOf(const Scenario& scenario) {
    return {scenario.run, scenario.duration, scenario.view, scenario.ghosts, scenario.studies};
}

Scenario withSetUp(Scenario scenario, const SetUp& setUp) {
    if (scenario.run.system != setUp.run.system) {
        scenario.handout = {};
        scenario.measurement = {};
    }
    scenario.run = setUp.run;
    scenario.duration = setUp.duration;
    scenario.view = setUp.view;
    scenario.ghosts = setUp.ghosts;
    scenario.studies = setUp.studies;
    return scenario;
}

bool operator==(const Lesson& a, const Lesson& b) {
    return a.current == b.current && a.steps == b.steps;
}

const LessonStep* currentStep(const Scenario& scenario) {
    const Lesson* lesson = scenario.lesson.get();
    return lesson && lesson->current ? &lesson->steps[*lesson->current] : nullptr;
}

Scenario atStep(Scenario scenario, std::optional<std::size_t> step, const Scenario& opened) {
    Lesson lesson{scenario.lesson->steps, step};
    const SetUp setUp = step ? *lesson.steps.at(*step).setUp : setUpOf(opened);
    const bool comesBack = scenario.run.system != setUp.run.system && opened.run.system == setUp.run.system;
    scenario = withSetUp(std::move(scenario), setUp);
    if (comesBack) {
        scenario.handout = opened.handout;
        scenario.measurement = opened.measurement;
    }
    return withLesson(std::move(scenario), std::move(lesson));
}

bool holdsNewWork(const Scenario& scenario, const Scenario& saved) {
    if (!scenario.lesson || !saved.lesson || scenario.lesson->steps != saved.lesson->steps) {
        return scenario != saved;
    }
    return scenario != withLesson(saved, *scenario.lesson) &&
           scenario != atStep(saved, scenario.lesson->current, saved);
}

Scenario withStepAdded(Scenario scenario, double time, const Values& state) {
    Lesson lesson = scenario.lesson ? *scenario.lesson : Lesson{};
    if (lesson.steps.size() >= mostLessonSteps) {
        throw InputError(Text::tr("a lesson may have at most %1 steps").arg(double{mostLessonSteps}));
    }
    const std::size_t place = lesson.current ? *lesson.current + 1 : 0;
    lesson.steps.emplace(lesson.steps.begin() + static_cast<std::ptrdiff_t>(place));
    lesson.current = place;
    return withStartCaptured(withLesson(std::move(scenario), std::move(lesson)), time, state);
}

Scenario withStepChanged(Scenario scenario, LessonStep step) {
    if (step.pause && *step.pause <= step.start) {
        throw InputError(
            Text::tr("the pause must come after the start of the step, at t = %1").arg(step.start));
    }
    Lesson lesson = *scenario.lesson;
    lesson.steps.at(lesson.current.value()) = std::move(step);
    return withLesson(std::move(scenario), std::move(lesson));
}

Scenario withStartCaptured(Scenario scenario, double time, const Values& state) {
    recordArrival(scenario.run, time, state);
    LessonStep step = *currentStep(scenario);
    step.setUp = share(setUpOf(scenario));
    step.start = time;
    if (step.pause <= time) {
        step.pause.reset();
    }
    return withStepChanged(std::move(scenario), std::move(step));
}

Scenario withPauseCaptured(Scenario scenario, double time) {
    LessonStep step = *currentStep(scenario);
    step.setUp = share(setUpOf(scenario));
    step.start = step.start < time ? step.start : 0;
    step.pause = time;
    return withStepChanged(std::move(scenario), std::move(step));
}

Scenario withStepMoved(Scenario scenario, std::size_t to) {
    Lesson lesson = *scenario.lesson;
    LessonStep step = *currentStep(scenario);
    lesson.steps.erase(lesson.steps.begin() + static_cast<std::ptrdiff_t>(lesson.current.value()));
    lesson.current = std::min(to, lesson.steps.size());
    lesson.steps.insert(lesson.steps.begin() + static_cast<std::ptrdiff_t>(*lesson.current), std::move(step));
    return withLesson(std::move(scenario), std::move(lesson));
}

Scenario withStepRemoved(Scenario scenario, const Scenario& opened) {
    Lesson lesson = *scenario.lesson;
    const std::size_t place = lesson.current.value();
    lesson.steps.erase(lesson.steps.begin() + static_cast<std::ptrdiff_t>(place));
    if (lesson.steps.empty()) {
        scenario.lesson = {};
        return scenario;
    }
    const std::size_t next = std::min(place, lesson.steps.size() - 1);
    return atStep(withLesson(std::move(scenario), std::move(lesson)), next, opened);
}

} // namespace chaoslab
