#pragma once

#include "core/math/units.hpp"
#include "core/text/errors.hpp"

namespace chaoslab {

/// Reads "120deg", "25 cm", "8/3", "-pi/2" or "9,81" as a finite number in `unit`, for flags, files and
/// fields alike. `bareAngles` is the unit of an angle written without one. Throws InputError.
double parseQuantity(std::string_view text, Unit unit, Warnings* warnings = nullptr,
                     AngleUnit bareAngles = AngleUnit::Radians);

/// Reads a count. A comma is refused, because "10,000" is ten in half the world. Throws InputError.
double parseWholeNumber(std::string_view text);

} // namespace chaoslab
