#include "core/run/lesson.hpp"

#include <utility>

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

Scenario withAttachmentsOf(Scenario scenario, const System& system) {
    Lesson lesson = *scenario.lesson;
    std::vector<Attachments>& aside = lesson.setAside;
    std::string student = std::exchange(scenario.handout.student, {}); // a copy is theirs on every page
    if (scenario.handout != Handout{} || scenario.measurement) {
        aside.push_back({scenario.run.system, std::exchange(scenario.handout, {}),
                         std::exchange(scenario.measurement, {})});
        std::ranges::sort(aside, {}, &Attachments::owner);
    }
    const auto found = std::ranges::find(aside, Attachments{&system}.owner(), &Attachments::owner);
    if (found != aside.end()) {
        scenario.handout = found->handout;
        scenario.measurement = found->measurement;
        aside.erase(found);
    }
    scenario.handout.student = std::move(student);
    return withLesson(std::move(scenario), std::move(lesson));
}

/// The set-up on display goes, unless `lesson` has kept it.
Scenario withPageOpened(Scenario scenario, Lesson lesson, std::optional<std::size_t> step) {
    lesson.current = step;
    Shared<SetUp> setUp = std::exchange(step ? lesson.steps.at(*step).tried : lesson.titlePage, {});
    if (!setUp) {
        setUp = lesson.steps[step.value()].setUp;
    }
    return withSetUp(withLesson(std::move(scenario), std::move(lesson)), *setUp);
}

} // namespace

SetUp setUpOf(const Scenario& scenario) {
    return {scenario.run,     scenario.duration, scenario.view,  scenario.ghosts,
            scenario.studies, scenario.sheets,   scenario.beside};
}

Scenario withSetUp(Scenario scenario, const SetUp& setUp) {
    if (scenario.lesson && !Attachments{scenario.run.system}.holdFor(*setUp.run.system)) {
        scenario = withAttachmentsOf(std::move(scenario), *setUp.run.system);
    }
    scenario.run = setUp.run;
    scenario.duration = setUp.duration;
    scenario.view = setUp.view;
    scenario.ghosts = setUp.ghosts;
    scenario.studies = setUp.studies;
    scenario.sheets = setUp.sheets;
    scenario.beside = setUp.beside;
    return scenario;
}

bool operator==(const Lesson& a, const Lesson& b) {
    return a.current == b.current && a.steps == b.steps && a.titlePage == b.titlePage &&
           a.setAside == b.setAside && a.teacher == b.teacher;
}

const LessonStep* currentStep(const Scenario& scenario) {
    const Lesson* lesson = scenario.lesson.get();
    return lesson && lesson->current ? &lesson->steps[*lesson->current] : nullptr;
}

Scenario atStep(Scenario scenario, std::optional<std::size_t> step) {
    if (!scenario.lesson || scenario.lesson->current == step) {
        return scenario;
    }
    Lesson lesson = *scenario.lesson;
    if (!lesson.current) {
        lesson.titlePage = share(setUpOf(scenario));
    } else if (isStepChanged(scenario)) {
        lesson.steps[*lesson.current].tried = share(setUpOf(scenario));
    }
    return withPageOpened(std::move(scenario), std::move(lesson), step);
}

bool isStepChanged(const Scenario& scenario) {
    const LessonStep* step = currentStep(scenario);
    return step && setUpOf(scenario) != *step->setUp;
}

bool holdsNewWork(const Scenario& scenario, const Scenario& saved) {
    Scenario present = atStep(scenario, {});
    const Scenario before = atStep(saved, {});
    present.view.speed = before.view.speed;
    return present != before;
}

Scenario withEverySetUp(Scenario scenario, const std::function<void(SetUp&)>& change) {
    const auto changed = [&](SetUp setUp) {
        change(setUp);
        return setUp;
    };
    scenario = withSetUp(scenario, changed(setUpOf(scenario)));
    if (!scenario.lesson) {
        return scenario;
    }
    const auto renew = [&](Shared<SetUp>& kept) { kept = kept ? share(changed(*kept)) : kept; };
    Lesson lesson = *scenario.lesson;
    renew(lesson.titlePage);
    for (LessonStep& step : lesson.steps) {
        renew(step.setUp);
        renew(step.tried);
        if (step.tried == step.setUp) {
            step.tried = {};
        }
    }
    return withLesson(std::move(scenario), std::move(lesson));
}

Scenario withPreset(Scenario scenario, const Scenario& preset) {
    Values own; // of the preset's system, before it comes
    withEverySetUp(scenario, [&](const SetUp& setUp) {
        own = Attachments{preset.run.system}.holdFor(*setUp.run.system) ? setUp.run.values : own;
    });
    scenario = withSetUp(std::move(scenario), setUpOf(preset));
    // A student's hidden values are the ones in the teacher's table, whatever is tried.
    for (const std::string& id : scenario.handout.hidden) {
        if (!scenario.handout.student.empty() && own.contains(id) && scenario.run.values.contains(id)) {
            scenario.run.values.set(id, own[id]);
            pruneEdits(scenario.run, [&](const std::string& each) { return each == id; });
        }
    }
    for (const auto list : {&Handout::hidden, &Handout::locked}) {
        for (const std::string& id : preset.handout.*list) {
            if (std::ranges::count(scenario.handout.*list, id) == 0) {
                (scenario.handout.*list).push_back(id);
            }
        }
    }
    return scenario;
}

Scenario withStepAdded(Scenario scenario, double time, const Values& state) {
    Lesson lesson = scenario.lesson ? *scenario.lesson : Lesson{};
    if (lesson.steps.size() >= mostLessonSteps) {
        throw InputError(Text::tr("a lesson may have at most %1 steps").arg(mostLessonSteps));
    }
    if (!lesson.current) {
        lesson.titlePage = share(setUpOf(scenario));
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

Scenario withSetUpCaptured(Scenario scenario) {
    LessonStep step = *currentStep(scenario);
    step.setUp = share(setUpOf(scenario));
    return withStepChanged(std::move(scenario), std::move(step));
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

Scenario withStepRemoved(Scenario scenario) {
    Lesson lesson = *scenario.lesson;
    const std::size_t place = lesson.current.value();
    lesson.steps.erase(lesson.steps.begin() + static_cast<std::ptrdiff_t>(place));
    if (lesson.steps.empty()) {
        scenario = withPageOpened(std::move(scenario), std::move(lesson), {});
        scenario.lesson = {};
        return scenario;
    }
    const std::size_t next = std::min(place, lesson.steps.size() - 1);
    return withPageOpened(std::move(scenario), std::move(lesson), next);
}

} // namespace chaoslab
