#pragma once

#include "core/run/scenario.hpp"

// The values that a figure rests on, in a sentence or two.

namespace chaoslab {

/// Of a run up to `time`, with a mark in place of each hidden value.
std::string captionOfRun(const Scenario& scenario, double time, AngleUnit angles);

/// It leaves out the values that have no bearing on the result.
std::string captionOfStudy(const System& system, const Study& study, const Handout& handout,
                           AngleUnit angles);

} // namespace chaoslab
