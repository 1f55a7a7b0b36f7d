#pragma once

#include "app/invocation.hpp"

// How every verb of a study computes it, and writes its table or its figure.

namespace chaoslab {

std::vector<Flag> studyOutputFlags();

/// `scenario` has the study's values, and goes into a picture with it.
void computeAndWrite(const Invocation& invocation, Scenario scenario, const Study& study);

} // namespace chaoslab
