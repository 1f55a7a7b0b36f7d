#pragma once

#include "core/systems/water_wheel/water_wheel.hpp"

// A wheel feels its water only through the total and the two first moments, which three buckets can hold as
// well as any number. So the cost of its exponents need not grow with the square of its buckets.

namespace chaoslab::wheel {

/// (sin, cos) of the places of three buckets round the wheel.
inline constexpr std::array<Point, 3> thirds{
    {{0, 1}, {std::numbers::sqrt3 / 2, -0.5}, {-std::numbers::sqrt3 / 2, -0.5}}};

/// What those three must hold to stand for `masses` at `offsets`. It may be less than nothing.
std::array<double, 3> lumpedMasses(std::span<const double> masses, std::span<const Point> offsets);

/// A run whose steps cost the same for any number of buckets under a jet. It equals the plain one but for
/// rounding, counts no reversals, and must be given the whole state in an edit.
std::unique_ptr<Trajectory> startLumped(const Values& values);

} // namespace chaoslab::wheel
