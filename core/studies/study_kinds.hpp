#pragma once

#include "core/studies/study_field.hpp"
#include "core/studies/study_job.hpp"

namespace chaoslab {

/// The arguments of `startStudy`.
struct StudyRequest {
    const System& system;
    const Study& study;
    std::optional<unsigned> threads;
    const StudyJob* earlier;
};

/// Which of the settings of time and solver a kind has.
enum class Timing : std::uint8_t { Timed, OnlyTransient, Timeless };

/// All that the program knows of a kind of study: see docs/adding-a-study.md. The functions from `title` on
/// may be null.
struct StudyDescriptor {
    std::string id; ///< its verb, and its `kind` in a file
    Text name;
    Text summary;
    Text question; ///< for a ready-made study that has none of its own
    std::string manualPage;
    std::vector<std::string>
        examples; ///< in which SYSTEM, PRESET, CHANNEL1 and CHANNEL2 stand for real names

    /// A modest study of any system with these values, for those that have no ready-made one.
    Study (*plain)(const System&, const Description&, const Values&) = nullptr;

    /// The study has been checked.
    std::unique_ptr<StudyJob> (*start)(const StudyRequest&) = nullptr;

    /// Without one, its tab and its plot show its name.
    Text (*title)(const Description&, const Study&) = nullptr;

    /// Those besides the times and the solver.
    std::vector<StudyField> (*fields)(StudyDraft) = nullptr;

    /// Throws InputError. The values, the times and the solver are known to be valid.
    void (*check)(const System&, const Study&) = nullptr;

    /// Why it makes no sense for a system with these values; nothing if it does.
    std::optional<Text> (*whyNot)(const System&, const Values&) = nullptr;

    /// A ready-made study is cut to this duration.
    double (*longestDuration)(const Description&) = nullptr;

    bool plotsOneRun = false;      ///< whether a click anywhere on its plot runs the same case
    bool plotsAgainstTime = false; ///< whether other times move what a zoom points at
    bool takesData = false;        ///< whether it can study `Study::data` in place of the model
    bool drawsItsZoom = false;     ///< whether it is computed afresh for the part of its plot that is shown
    Timing timing = Timing::Timed;
    Text clickHint; ///< what a click on its plot does, if that needs words of its own

    /// For a kind that can show many orbits, each with a start of its own.
    struct Family {
        bool (*isShown)(const Study&);
        void (*addOrbit)(Study&, Point through);
        void (*removeOrbits)(Study&);

        /// Why these values rule out a family that the system otherwise has; nothing if they do not. It may
        /// be null.
        std::optional<Text> (*obstacle)(const System&, const Values&);
    };
    std::optional<Family> family;
};

const StudyDescriptor& descriptorOf(const Study& study);

/// A study of each kind, with nothing set.
std::vector<Study> blankStudies();

/// The fields of its kind.
std::vector<StudyField> ownFields(StudyDraft draft);

/// The values to repeat it for, then those, the times and the solver.
std::vector<StudyField> allFields(StudyDraft draft);

/// Why a study's kind makes no sense for a system with these values; nothing if it does.
std::optional<Text> whyNot(const System& system, const Values& values, const Study& study);

/// The system's ready-made studies, fitted to `values`. Each kind that makes sense has at least one.
std::vector<ReadyStudy> readyStudies(const System& system, const Values& values);

/// A short name for its tab.
std::string titleOf(const System& system, const Study& study);

} // namespace chaoslab
