// Copies of a handout for a class, each with hidden values of its own.
#pragma once

#include "core/run/scenario.hpp"

namespace chaoslab {

inline constexpr std::size_t mostStudents = 500;

struct ClassPlan {
    std::vector<std::string> students;
    std::uint32_t seed = 1;
    std::vector<Range> ranges; ///< one for each of the handout's hidden keys, in their order
};

/// A quarter either side of its value, or its slider's range if that value is 0.
Range usualHiddenRange(const Key& key, double value);

/// The hidden values of each student. No two students share one, and a name that is added at the end leaves
/// the others' values as they were. Throws InputError.
std::vector<Values> drawnValues(const Scenario& handout, const ClassPlan& plan);

/// With these hidden values on every page, and without answers, the teacher's note or studies. Throws
/// InputError if a run cannot have them.
Scenario studentCopy(const Scenario& handout, const std::string& student, const Values& values);

/// "Within 2%". It is coarse and has no sign, or one estimate would give the value away.
Text closenessOf(double estimate, double truth);

} // namespace chaoslab
