#pragma once

#include "ui/charts/drawing/plot.hpp"

namespace chaoslab::ui {

using AxisRanges = std::array<Range, 3>;

/// The range of one axis when the chart follows the present. It depends on the recording alone, not on what
/// was drawn before, so a moment looks the same however it was reached.
Range followingRange(const Plot& plot, std::size_t axis, double span, double now);

/// A round range for what the curves do on one axis between two times.
Range rangeBetween(const Plot& plot, std::size_t axis, Range times, Fit fit = Fit::Close);

/// Whether any curve has a place on every axis, now or in the samples held.
bool hasValues(const Plot& plot);

/// `range` stretched by `factor` about `pivot`, but no further than doubles can tell its ends apart.
Range zoomedRange(Range range, double pivot, double factor, TickStyle graduation);

} // namespace chaoslab::ui
