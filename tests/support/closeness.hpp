#pragma once

#include <cmath>
#include <limits>
#include <span>

// Extremes for tests. std::max and std::ranges::max pass over a NaN, so a run that has broken would seem to
// have no error at all. These return the NaN, which then fails VERIFY_NEAR and any `<` or `>`.

namespace chaoslab::test {

inline double largerError(double a, double b) {
    return std::isnan(a) || a > b ? a : b;
}

/// NaN also if there are no values.
inline double largestOf(std::span<const double> values) {
    double largest = values.empty() ? std::numeric_limits<double>::quiet_NaN() : values.front();
    for (const double value : values) {
        largest = largerError(largest, value);
    }
    return largest;
}

/// NaN also if there are no values.
inline double smallestOf(std::span<const double> values) {
    double smallest = values.empty() ? std::numeric_limits<double>::quiet_NaN() : values.front();
    for (const double value : values) {
        smallest = -largerError(-smallest, -value);
    }
    return smallest;
}

} // namespace chaoslab::test
