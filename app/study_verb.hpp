#pragma once

#include "app/invocation.hpp"

namespace chaoslab {

/// What the verbs of all studies share: the flags for time, solver and output, and the work itself.
class StudyVerb {
public:
    /// `own`, then those that every study has.
    static std::vector<Flag> flags(StudyKind kind, std::vector<Flag> own);

    /// Throws InputError if this kind of study makes no sense for the source.
    StudyVerb(const Invocation& invocation, StudyKind kind);

    [[nodiscard]] const Description& description() const { return description_; }

    /// The id of a channel that a flag names, in any letter case.
    [[nodiscard]] std::string channel(const char* flag, const std::string& name) const;

    /// The system's first ready-made study of this kind, which stands in for flags that are not given.
    [[nodiscard]] Study ready() const;

    /// Applies the shared flags to `study`, computes it and writes it. Returns the exit status.
    [[nodiscard]] int perform(Study study) const;

private:
    void applyFlags(Study& study) const;

    const Invocation& invocation_;
    StudyKind kind_;
    Scenario scenario_;
    Description description_;
};

} // namespace chaoslab
