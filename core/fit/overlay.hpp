#pragma once

#include "core/playback/recording.hpp"
#include "core/run/measurement.hpp"

// What views need to lay a measurement over a run.

namespace chaoslab {

/// A channel at any time up to the present, from the cubic through the nearest samples. `missing` for a time
/// that is not held.
double valueBetweenSamples(const Track& track, std::size_t channel, double time);

/// Every channel of the real thing at the track's time, for drawing it: what was measured, what follows from
/// that, and the model's values for the rest. Empty where nothing was measured.
std::vector<double> measuredChannelsNow(const System& system, const Track& track,
                                        const Measurement& measurement);

} // namespace chaoslab
