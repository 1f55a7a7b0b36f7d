#pragma once

#include "core/studies/crossings.hpp"
#include "core/studies/sweep/measures.hpp"

// The measures that follow a channel along one trajectory.

namespace chaoslab {

double valueAt(Trajectory& trajectory, const ChannelWatch& watch, double time);

/// `missing` if there is none.
double flipTime(Trajectory& trajectory, const ChannelWatch& watch);

double reversals(Trajectory& trajectory, const ChannelWatch& watch);
CellReading mean(Trajectory& trajectory, const ChannelWatch& watch);
double maximum(Trajectory& trajectory, const ChannelWatch& watch);
double minimum(Trajectory& trajectory, const ChannelWatch& watch);

/// Half of the maximum less the minimum.
double amplitude(Trajectory& trajectory, const ChannelWatch& watch);

} // namespace chaoslab
