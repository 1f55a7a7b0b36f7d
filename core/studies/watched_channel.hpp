#pragma once

#include "core/studies/crossings.hpp"
#include "core/studies/study_plot.hpp"

// What the studies that follow one channel along an orbit have in common.

namespace chaoslab {

/// Every channel of one copy, at the time last advanced to.
std::vector<double> channelsOf(const Trajectory& trajectory, const Description& description);

/// Its State keys at that time, within their limits.
Values stateOf(const Trajectory& trajectory, const Description& description);

/// The index of a channel. Throws InputError if it is unknown, or does not exist with these values.
std::size_t watchedChannel(const System& system, const Values& values, std::string_view id);

/// The id of the first channel that is also a State key.
std::string firstStateChannel(const Description& description);

/// For a title; the id itself if there is no such channel.
std::string symbolOfChannel(const Description& description, const std::string& id);

/// Throws InputError if following so many orbits for the study's time would never end.
void checkLength(const Description& description, const Study& study, std::size_t orbits);

/// A value as it is plotted: an angle is brought within half a turn of zero.
double plotted(double value, Unit unit);

/// An axis with a margin round `seen`.
StudyAxis axisAround(const Channel& channel, Range seen);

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
