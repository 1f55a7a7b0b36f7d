#pragma once

#include "core/studies/series/measured_record.hpp"

namespace chaoslab {

/// The time (x) and the height (y) of each peak that rises and falls by more than `noiseSwing`. Unless the
/// rows are `stepwise`, it is the top of a parabola through those within that swing of the highest.
std::vector<Point> peaksIn(const MeasuredStretch& stretch, double noiseSwing, bool stepwise);

} // namespace chaoslab
