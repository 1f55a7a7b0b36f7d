#pragma once

#include "core/model/system.hpp"
#include "core/studies/study_plot.hpp"

// What the studies that follow one channel along an orbit have in common.

namespace chaoslab {

/// Every channel of one copy, at the time last advanced to.
std::vector<double> channelsOf(const Trajectory& trajectory, const Description& description);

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

} // namespace chaoslab
