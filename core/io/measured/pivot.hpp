#pragma once

#include "core/math/geometry.hpp"

#include <span>

namespace chaoslab::measured {

/// The centre of the circle that a marker moves on. It is the origin unless the points plainly say otherwise.
Point pivotOf(std::span<const double> x, std::span<const double> y);

} // namespace chaoslab::measured
