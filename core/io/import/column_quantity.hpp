#pragma once

#include "core/io/measured/heading.hpp"

// What a column holds, as far as its heading tells.

namespace chaoslab {

/// A position or a velocity without an axis is upwards.
enum class ColumnQuantity : std::uint8_t { Angle, Rate, X, Y, Vx, Vy };

std::optional<ColumnQuantity> quantityIn(const Heading& heading);

/// The 2 of "angle 2", counted from 0. A name that does not tell is the first's.
std::size_t ordinalIn(const Heading& heading);

/// The same for the x and the y of one marker.
std::string trackOf(const Heading& heading);

bool hasAnyWord(const std::vector<std::string>& words, std::initializer_list<std::string_view> any);

} // namespace chaoslab
