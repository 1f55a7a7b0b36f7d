#pragma once

#include "core/model/shared.hpp"
#include "core/model/sheet.hpp"
#include "core/run/run.hpp"

namespace chaoslab {

/// A run drawn beside the main one, for comparison.
struct Ghost {
    Values overrides;

    /// A pinned run keeps the edits it had. Without any of its own, a ghost follows those of the main run,
    /// except in the keys that it overrides.
    std::optional<std::vector<Edit>> edits;

    bool operator==(const Ghost&) const = default;
};

inline constexpr std::size_t mostGhosts = 5;

/// A second experiment, which runs beside the main one on the same clock.
struct Companion {
    Run run;
    View view;
    std::string title;                ///< over its scene; when empty, it is named by its system or its values
    std::string mainTitle;            ///< likewise, over the main scene
    double rate = 1;                  ///< how much of its own time passes in one unit of the main run's
    std::vector<std::string> follows; ///< keys whose values and edits it takes from the main run

    bool operator==(const Companion&) const = default;
};

struct Lesson;
struct Measurement;
bool operator==(const Lesson& a, const Lesson& b);
bool operator==(const Measurement& a, const Measurement& b);

/// What a teacher keeps from the students in the window, by key id.
struct Handout {
    std::vector<std::string> hidden; ///< neither shown nor changed until it is revealed
    std::vector<std::string> locked; ///< shown, but not changed
    std::string student;             ///< whose copy it is. Such a copy cannot be revealed or unlocked

    bool operator==(const Handout&) const = default;
};

/// An experiment as it is saved: a run, and how it is presented.
struct Scenario {
    Run run;
    std::string title;
    std::string notes;              ///< Markdown
    std::optional<double> duration; ///< only the default for exports: a run never ends by itself
    View view;
    std::vector<Ghost> ghosts;
    std::vector<Study> studies;
    Shared<Lesson> lesson;
    Shared<Measurement> measurement;
    Handout handout;

    /// A JSON object of the file's fields that were not understood, to be saved again.
    std::string foreignFields;

    /// Among `studies`, the one that a picture shows. The window opens on its tab.
    std::optional<std::size_t> frontStudy;

    std::vector<Sheet> sheets;
    Shared<Companion> beside;

    static constexpr double standardDuration = 20;

    /// The system's defaults.
    static Scenario of(const System& system);

    /// The main run, then each ghost's.
    [[nodiscard]] std::vector<Run> runs() const;
    /// What runs beside it, as a scenario in its own time. There must be a companion.
    [[nodiscard]] Scenario companion() const;

    bool operator==(const Scenario&) const = default;
};

// What can be done to a scenario. Each returns a valid one, or throws InputError.

/// Other starting values under the same edits, as `--set` gives. Recorded arrivals no longer hold, and go.
Scenario withValues(Scenario scenario, const Values& changes);

/// An edit at `time`, in place of any later ones: it starts a new future. At time 0 it sets starting values.
Scenario withEdit(Scenario scenario, double time, Edit::Action action);

/// A new run without edits, from the parameters as they stand at `time`, with `changes`.
Scenario restarted(Scenario scenario, double time, const Values& changes = {});

/// The present run also as a ghost. The oldest ghost makes room if there are too many.
Scenario withRunPinned(Scenario scenario);

/// Throws InputError unless every run of the scenario is valid.
void checkScenario(const Scenario& scenario);

/// A short name for each of `runs()`, from what sets it apart at `time`: "g = 1.62 m/s²", "Euler".
std::vector<std::string> runNames(const Scenario& scenario, double time, AngleUnit angles);

/// The words over the main scene, and over its companion's.
std::array<std::string, 2> sceneNames(const Scenario& scenario, double time, AngleUnit angles);

} // namespace chaoslab
