#pragma once

#include "core/studies/sweep/state_series.hpp"

// Whether a motion repeats, from its returns: its states at each step, drive period or passage of a plane.

namespace chaoslab {

struct MotionReturns {
    StateSeries states;
    std::vector<double> scales; ///< of the whole motion, for `StateSeries::distance`
    bool timed = false;         ///< whether the times between them must repeat too

    /// The fewest returns after which all those from the time `since` repeat to within `tolerance`.
    [[nodiscard]] std::optional<std::size_t> cycle(double since, double tolerance) const;

    /// The fewest narrow bands that they all visit in turn, if there are such.
    [[nodiscard]] std::optional<std::size_t> bands() const;

    /// Whether the last come as near to the first as to each other. On the way to a cycle they do not.
    [[nodiscard]] bool recur() const;

private:
    [[nodiscard]] double mismatch(std::size_t i, std::size_t j) const;

    /// How far the last `count` stray from a cycle of this length. It stops looking once that is `enough`.
    [[nodiscard]] double strayFrom(std::size_t length, std::size_t count, double enough) const;
};

/// How often a closed orbit nearly repeats itself: 2 after one doubling. `orbit` holds one period in even
/// steps. The whole state counts, so a wiggle of one variable is no loop.
std::size_t loopsIn(const StateSeries& orbit);

} // namespace chaoslab
