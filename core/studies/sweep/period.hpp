#pragma once

#include "core/studies/crossings.hpp"
#include "core/studies/sweep/measures.hpp"

namespace chaoslab {

/// The time after which the motion at the end of the watch repeats. With a drive it comes from the strobed
/// state, and otherwise from the channel's peaks, or from its turns if it is an angle that has none.
CellReading settledPeriod(Trajectory& trajectory, const ChannelWatch& watch, const Values& values);

} // namespace chaoslab
