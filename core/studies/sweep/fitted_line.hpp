#pragma once

#include "core/studies/study_plot.hpp"

namespace chaoslab {

struct FittedLine {
    StudyTrace trace; ///< empty if there are too few points
    Readout finding;  ///< its slope and intercept, with their uncertainties
};

/// The line of least squares through `points`, which is straight on these axes. `offered` is how many points
/// there were before the doubtful ones were left out.
FittedLine fittedLine(std::span<const Point> points, std::size_t offered, const StudyAxis& x,
                      const StudyAxis& y);

} // namespace chaoslab
