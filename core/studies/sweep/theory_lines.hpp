#pragma once

#include "core/model/study_aids.hpp"
#include "core/studies/study_plot.hpp"

namespace chaoslab {

/// A named guide for each boundary that crosses the ranges of a map. `caseAt` gives the values at any point
/// of it, between its cells too. Where it throws an InputError there is no line.
std::vector<StudyTrace> theoryLines(std::span<const TheoryBoundary> boundaries, const StudyAxis& x,
                                    const StudyAxis& y, const std::function<Values(Point)>& caseAt);

} // namespace chaoslab
