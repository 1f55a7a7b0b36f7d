#pragma once

#include "core/model/figure_spec.hpp"
#include "core/text/errors.hpp"

// The parts of a figure's specification as they are typed, in flags, files and fields alike. Every parser
// throws InputError.

namespace chaoslab {

// The words for each enumerator, in their order.
inline const std::vector<std::string> pageUnitNames{"px", "cm", "mm", "in", "pt"};
inline const std::vector<std::string> pageThemeNames{"light", "dark", "high-contrast", "print"};
inline const std::vector<std::string> angleUnitNames{"radians", "degrees"};
inline const std::vector<std::string> tickChoiceNames{"auto", "decimal", "pi"};
inline const std::vector<std::string> legendPlaceNames{"above",       "top-left",     "top-right",
                                                       "bottom-left", "bottom-right", "none"};
inline const std::vector<std::string> theoryKindNames{"curve", "hline", "vline"};
inline const std::vector<std::string> figureExtraNames{"clock", "energy",   "readouts", "scale",
                                                       "trail", "findings", "grid"};
inline const std::vector<std::string> axisNames{"x", "y", "z"};

/// Throws if it is too long.
std::string figureWords(std::string text);

/// A number is in the unit that the axis shows, unless it names another or has π in it.
double parseCoordinate(std::string_view text, Unit unit, AngleUnit angles);

/// As `parseCoordinate` reads it back exactly, whatever the unit of angles.
std::string coordinateText(double value, Unit unit);

/// "FORMULA" or "FORMULA # LABEL". A line's bare number is read as a coordinate, in `unit`.
TheoryLine parseTheoryLine(TheoryKind kind, const std::string& text, Unit unit, AngleUnit angles);

} // namespace chaoslab
