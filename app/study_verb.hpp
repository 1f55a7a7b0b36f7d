#pragma once

#include "app/invocation.hpp"

namespace chaoslab {

/// What the verbs of all studies share: the flags for time, solver and output, and the work itself.
class StudyVerb {
public:
    /// `own`, then those that every study has.
    static std::vector<Flag> flags(std::vector<Flag> own);

    /// Throws InputError if this kind of study makes no sense for the source.
    StudyVerb(const Invocation& invocation, StudyKind kind);

    [[nodiscard]] const Description& description() const { return description_; }

    /// The id of a channel that a flag names, in any letter case.
    [[nodiscard]] std::string channel(const char* flag, const std::string& name) const;

    [[nodiscard]] const System& system() const { return *scenario_.run.system; }

    /// The study of this kind that the source holds, if any.
    [[nodiscard]] const std::optional<Study>& saved() const { return saved_; }

    /// That, or else the system's first ready-made one. It stands in for flags that are not given.
    [[nodiscard]] Study model() const;

    /// Applies the shared flags to `study`, computes it and writes it. Returns the exit status.
    [[nodiscard]] int perform(Study study) const;

private:
    void applyFlags(Study& study) const;
    void applySolver(Study& study) const;
    void nameIdleSettings(const Study& study) const;

    const Invocation& invocation_;
    StudyKind kind_;
    Scenario scenario_;
    std::optional<Study> saved_;
    Values settings_;
    Description description_;
};

} // namespace chaoslab
