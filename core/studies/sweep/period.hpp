#pragma once

#include "core/studies/crossings.hpp"

namespace chaoslab {

/// The time after which the motion at the end of the watch repeats; `missing` if it does not, or is at rest.
/// With a drive it comes from the strobed state, and otherwise from the channel's peaks.
double settledPeriod(Trajectory& trajectory, const Watch& watch, const Values& values);

} // namespace chaoslab
