#pragma once

#include "core/solvers/kernels/growth.hpp"

// Standard errors of averages over one run, whose samples are correlated. Each is `missing` if the curve has
// fewer than three points. docs/uncertainty.md explains them.

namespace chaoslab {

/// That of `exponentOf(curve)`.
double uncertaintyOfExponent(GrowthCurve curve);

/// That of a mean, from the integral (y) up to each of some hundreds of even times (x), both ends included.
double uncertaintyOfMean(std::span<const Point> integral);

} // namespace chaoslab
