#pragma once

#include "core/math/geometry.hpp"

#include <span>
#include <vector>

// All of these leave out what is `missing`.

namespace chaoslab {

Range extentOf(std::span<const double> values);

/// `missing` if there are no values.
double medianOf(std::vector<double> values);

/// The median of the steps up from one value to the next; `missing` if there are none.
double usualStep(std::span<const double> values);

} // namespace chaoslab
