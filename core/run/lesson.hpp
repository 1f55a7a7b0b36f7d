#pragma once

#include "core/run/scenario.hpp"

#include <functional>

namespace chaoslab {

/// The experiment of a scenario, without its words: all that a step of a lesson puts in place.
struct SetUp {
    Run run;
    std::optional<double> duration;
    View view;
    std::vector<Ghost> ghosts;
    std::vector<Study> studies;
    std::vector<Sheet> sheets;
    Shared<Companion> beside;

    bool operator==(const SetUp&) const = default;
};

SetUp setUpOf(const Scenario& scenario);

/// If the system changes, a lesson sets the handout and the measurement aside, and brings back that system's.
Scenario withSetUp(Scenario scenario, const SetUp& setUp);

/// Every step has its own set-up, so that steps can be visited and rearranged in any order.
struct LessonStep {
    std::string title;
    std::string text, question, answer; ///< Markdown
    Shared<SetUp> setUp;                ///< never empty
    double start = 0;                   ///< the time at which the set-up is shown
    std::optional<double> pause;        ///< later than `start`

    /// What a reader has made of the set-up, if anything. Empty while the step is open: the scenario has it.
    Shared<SetUp> tried;
    bool figureFirst = false; ///< its study or sheet is what the question is about, and so is not held back

    bool operator==(const LessonStep&) const = default;
};

/// A handout and a measurement name the keys and channels of one system, and hold on each page that has it.
struct Attachments {
    SystemPointer system;
    Handout handout;
    Shared<Measurement> measurement;

    /// What tells one system from another. Formula channels do not, or adding one would lift a handout.
    [[nodiscard]] std::pair<std::string_view, std::string_view> owner() const {
        return {system->id, system->equations};
    }
    [[nodiscard]] bool holdFor(const System& other) const { return owner() == Attachments{&other}.owner(); }

    bool operator==(const Attachments&) const = default;
};

/// What a teacher should know before giving a lesson. The class never sees it.
struct TeacherNote {
    static constexpr int mostMinutes = 600;

    std::optional<double> minutes;
    std::string misconception, advice; ///< Markdown

    bool operator==(const TeacherNote&) const = default;
};

/// The scenario around a lesson holds the page on display. The lesson holds all the others.
struct Lesson {
    std::vector<LessonStep> steps; ///< at least one

    /// The step that is open; nothing on the title page. It is here so that undo turns back to it. It is
    /// not saved.
    std::optional<std::size_t> current;

    Shared<SetUp> titlePage;           ///< while a step is open
    std::vector<Attachments> setAside; ///< of the systems that are not on display, in the order of `owner`
    TeacherNote teacher;
};

bool operator==(const Lesson& a, const Lesson& b);

inline constexpr std::size_t mostLessonSteps = 100;

/// Null on the title page, and without a lesson.
const LessonStep* currentStep(const Scenario& scenario);

/// With that step of its lesson open, or the title page. The page that is left keeps all that it has.
Scenario atStep(Scenario scenario, std::optional<std::size_t> step);

/// Whether the open step's set-up has been changed since it was written.
bool isStepChanged(const Scenario& scenario);

/// Whether `scenario` holds anything that is not in `saved`. The page on display and the speed of playing it
/// do not count.
bool holdsNewWork(const Scenario& scenario, const Scenario& saved);

/// Gives `change` the set-up on display, and then each that the lesson holds.
Scenario withEverySetUp(Scenario scenario, const std::function<void(SetUp&)>& change);

/// The page on display takes the preset's experiment. What the preset hides or locks joins the handout.
Scenario withPreset(Scenario scenario, const Scenario& preset);

// Writing a lesson. All but the first need an open step.

/// A new step after the open one, or before all from the title page, that starts from the scenario as it
/// stands at `time`. `state` is the run's there; see `withStartCaptured`. Throws InputError if there are too
/// many.
Scenario withStepAdded(Scenario scenario, double time, const Values& state);

/// Throws InputError unless its pause comes after its start.
Scenario withStepChanged(Scenario scenario, LessonStep step);

/// The open step takes the scenario's set-up, and keeps its times.
Scenario withSetUpCaptured(Scenario scenario);

/// The open step takes the scenario's set-up, and starts at `time`. The run records `state` there, so that
/// the step starts alike on a computer that rounds differently. A pause that is no longer ahead goes.
Scenario withStartCaptured(Scenario scenario, double time, const Values& state);

/// The open step takes the scenario's set-up, with all that was done on the way, and pauses at `time`. If it
/// started no earlier, it now starts at 0. Throws InputError at time 0.
Scenario withPauseCaptured(Scenario scenario, double time);

Scenario withStepMoved(Scenario scenario, std::size_t to);

/// Opens the step that takes its place. With the last step the lesson goes, and the title page stays.
Scenario withStepRemoved(Scenario scenario);

} // namespace chaoslab
