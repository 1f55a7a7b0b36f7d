#pragma once

#include "core/run/scenario.hpp"

namespace chaoslab {

/// The experiment of a scenario, without its words: all that a step of a lesson puts in place.
struct SetUp {
    Run run;
    std::optional<double> duration;
    View view;
    std::vector<Ghost> ghosts;
    std::vector<Study> studies;

    bool operator==(const SetUp&) const = default;
};

SetUp setUpOf(const Scenario& scenario);

/// The handout and the measurement stay unless the system changes: they name its keys and channels.
Scenario withSetUp(Scenario scenario, const SetUp& setUp);

/// Every step has its own set-up, so that steps can be visited and rearranged in any order.
struct LessonStep {
    std::string title;
    std::string text, question, answer; ///< Markdown
    Shared<SetUp> setUp;                ///< never empty
    double start = 0;                   ///< the time at which the set-up is shown
    std::optional<double> pause;        ///< later than `start`

    bool operator==(const LessonStep&) const = default;
};

struct Lesson {
    std::vector<LessonStep> steps; ///< at least one

    /// The step that is open; nothing on the title page. It is here so that undo turns back to it. It is
    /// not saved.
    std::optional<std::size_t> current;
};

bool operator==(const Lesson& a, const Lesson& b);

inline constexpr std::size_t mostLessonSteps = 100;

/// Null on the title page, and without a lesson.
const LessonStep* currentStep(const Scenario& scenario);

/// With that step of its lesson open and set up. The title page has the set-up of `opened`, the scenario
/// as it was read.
Scenario atStep(Scenario scenario, std::optional<std::size_t> step, const Scenario& opened);

/// Whether `scenario` holds anything that is not in `saved`. Going through a lesson adds nothing.
bool holdsNewWork(const Scenario& scenario, const Scenario& saved);

// Writing a lesson. All but the first need an open step.

/// A new step after the open one, or before all from the title page, that starts from the scenario as it
/// stands at `time`. `state` is the run's there; see `withStartCaptured`. Throws InputError if there are too
/// many.
Scenario withStepAdded(Scenario scenario, double time, const Values& state);

/// Throws InputError unless its pause comes after its start.
Scenario withStepChanged(Scenario scenario, LessonStep step);

/// The open step takes the scenario's set-up, and starts at `time`. The run records `state` there, so that
/// the step starts alike on a computer that rounds differently. A pause that is no longer ahead goes.
Scenario withStartCaptured(Scenario scenario, double time, const Values& state);

/// The open step takes the scenario's set-up, with all that was done on the way, and pauses at `time`. If it
/// started no earlier, it now starts at 0. Throws InputError at time 0.
Scenario withPauseCaptured(Scenario scenario, double time);

Scenario withStepMoved(Scenario scenario, std::size_t to);

/// Opens the step that takes its place. With the last step the lesson goes.
Scenario withStepRemoved(Scenario scenario, const Scenario& opened);

} // namespace chaoslab
