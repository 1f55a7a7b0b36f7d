#pragma once

#include "core/studies/study_kinds.hpp"

// A study that is repeated for each of some values of a key.

namespace chaoslab {

inline constexpr std::size_t mostFamilyValues = 100;

/// Throws an InputError that gives its size, if values, measures, directions or starts multiply a study into
/// one that would never finish.
void checkFamilySize(const System& system, const Study& study);

/// Checks the values, and the study with each of them.
void checkFamily(const System& system, const Study& study);

std::unique_ptr<StudyJob> startFamily(const StudyRequest& request);

} // namespace chaoslab
