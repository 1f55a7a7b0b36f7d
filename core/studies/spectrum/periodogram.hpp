#pragma once

#include "core/model/cancellation.hpp"

#include <span>
#include <vector>

namespace chaoslab {

/// A one-sided power spectral density, from frequency 0 in even steps. The sum of `power` times `step` is the
/// signal's variance, weighted by the square of the window: A²/2 for a sine of amplitude A.
struct Periodogram {
    double step = 1;
    std::vector<double> power;
    bool padded = false; ///< whether the step is finer than 1/duration

    [[nodiscard]] double frequency(std::size_t bin) const { return static_cast<double>(bin) * step; }
};

/// What is taken from a signal before its transform.
enum class Trend : std::uint8_t { Mean, Line };

/// Under a Hann window, and padded with zeros to a power of two. It needs at least four samples. One that is
/// `missing` has no weight, but the first must be there.
Periodogram periodogramOf(std::span<const double> samples, double interval, Trend trend,
                          Cancellation cancellation = {});

/// The frequencies of up to `most` lines that stand well clear of their surroundings, the strongest first.
std::vector<double> sharpPeaks(const Periodogram& spectrum, std::size_t most);

} // namespace chaoslab
