#pragma once

#include "core/studies/crossings.hpp"

// Looking at a trajectory at even intervals.

namespace chaoslab {

/// Room for what a trajectory reports: every channel but the separation.
inline std::vector<double> ownChannels(const ChannelWatch& watch) {
    return std::vector<double>(watch.description.channels.size() - 1);
}

using TakeSample = std::function<void(double time, std::span<const double> channels)>;

/// The system's own channels at both ends of `time`, and at every `interval` between.
void forEachSample(Trajectory& trajectory, const ChannelWatch& watch, Range time, double interval,
                   const TakeSample& take);

/// The system's own channels at each whole multiple of `period` within the watch.
void forEachStrobe(Trajectory& trajectory, const ChannelWatch& watch, double period,
                   const TakeOrbitPoint& take);

} // namespace chaoslab
