#pragma once

#include "core/run/measurement.hpp"
#include "core/run/simulation.hpp"

#include <random>

namespace chaoslab::test {

/// A run's channels at `count` times `every` apart, with normal noise of the standard deviation that `noise`
/// gives for each. A seed gives the same noise with every standard library.
inline Measurement madeMeasurement(const Run& run, const Values& noise, std::size_t count, double every,
                                   unsigned seed = 1) {
    std::mt19937 random(seed);
    const auto uniform = [&] { return (static_cast<double>(random()) + 0.5) / 0x1p32; };
    Measurement made{"made.csv"};
    for (const auto& [id, deviation] : noise) {
        made.channels.push_back({id});
    }
    Simulation simulation(run);
    std::vector<double> channels;
    for (std::size_t row = 0; row < count; ++row) {
        simulation.advanceTo(made.times.emplace_back(static_cast<double>(row) * every));
        simulation.observe(channels);
        for (MeasuredChannel& channel : made.channels) {
            const double radius = std::sqrt(-2 * std::log(uniform())); // Box and Muller's method
            channel.values.push_back(channels[simulation.description().channel(channel.id)] +
                                     noise[channel.id] * radius * std::cos(2 * pi * uniform()));
        }
    }
    return made;
}

} // namespace chaoslab::test
