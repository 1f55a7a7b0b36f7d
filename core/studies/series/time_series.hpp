#pragma once

#include "core/math/order_statistics.hpp"

#include <span>
#include <vector>

namespace chaoslab {

/// One channel at even steps of time. A `missing` value marks a gap in a measurement.
struct TimeSeries {
    double interval = 1;
    std::vector<double> values;
};

// These leave out what is `missing`.
double meanOf(std::span<const double> values);
double standardDeviationOf(std::span<const double> values);

/// The step of which all differences between the values are multiples, as those of an encoder's readings or
/// of whole numbers are. It is 0 if there is none, or if there are not even three different values.
double resolutionOf(std::vector<double> values);

} // namespace chaoslab
