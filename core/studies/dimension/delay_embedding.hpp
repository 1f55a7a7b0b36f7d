#pragma once

#include "core/studies/series/time_series.hpp"

namespace chaoslab {

/// The points (x(t), x(t + delay), x(t + 2 delay), …) of a series, in order of time.
struct DelayEmbedding {
    std::size_t dimensions = 1;
    std::vector<double> times;
    std::vector<double> coordinates; ///< point by point
};

/// The least whole number of samples over which the autocorrelation falls to 1 − 1/e (Rosenstein, Collins and
/// De Luca), or else a tenth of the series.
std::size_t decorrelationLag(std::span<const double> values);

/// At most `most` points, spread over the whole series and none across a gap. The `lag` is in samples. If the
/// series is `smooth`, the points lie between the samples too, and the lag need not be whole.
DelayEmbedding embedByDelays(const TimeSeries& series, double lag, std::size_t dimensions, bool smooth,
                             std::size_t most);

} // namespace chaoslab
