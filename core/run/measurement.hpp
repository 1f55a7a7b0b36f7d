#pragma once

#include "core/math/units.hpp"

#include <string>
#include <vector>

namespace chaoslab {

/// What was measured of one channel, in its SI unit. NaN marks a gap.
struct MeasuredChannel {
    std::string id;
    std::vector<double> values; ///< one for each of the measurement's times
};

/// Observations of the real thing, on the run's own clock.
struct Measurement {
    std::string name;          ///< of the file that it came from
    std::vector<double> times; ///< rising, from 0
    std::vector<MeasuredChannel> channels;

    [[nodiscard]] double duration() const { return times.empty() ? 0 : times.back(); }

    /// Null if that channel was not measured.
    [[nodiscard]] const MeasuredChannel* find(std::string_view id) const;

    /// Every n-th row from the first, for the least n that leaves no more than `mostRows`.
    [[nodiscard]] Measurement thinned(std::size_t mostRows) const;
};

bool operator==(const Measurement& a, const Measurement& b);

/// `a − b`; for angles, the shorter way round.
double differenceIn(Unit unit, double a, double b);

} // namespace chaoslab
