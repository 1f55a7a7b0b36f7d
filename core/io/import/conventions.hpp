#pragma once

#include "core/math/units.hpp"

#include <array>

namespace chaoslab {

/// What times may be counted in where the file does not say, as `ColumnUnit` spells them.
inline constexpr std::array bareTimeUnits{"s", "ms", "us", "min", "h", "days"};

/// DeepLabCut's own default.
inline constexpr double usualConfidence = 0.6;

/// How a file's numbers differ from the model's. What is left unset is worked out from the data.
struct Conventions {
    std::optional<double> frameRate;     ///< per second; the time is then counted in frames or in rows
    std::optional<std::size_t> timeUnit; ///< among `bareTimeUnits`
    std::optional<double> from, to;      ///< the rows to use, in seconds from the first

    std::optional<AngleUnit> angleUnit; ///< of angles and their rates that have none in the file
    std::optional<double> angleZero;    ///< what the file reads where the model's angle is 0, rad
    bool reversed = false;              ///< angles grow in the other sense
    bool relative = false;              ///< each arm's angle is from the arm before it, as an encoder's is
    std::optional<bool> wrapped;        ///< angles jump back after a full turn

    std::optional<double> scale;            ///< the file's units of length in one metre
    std::optional<double> originX, originY; ///< the pivot, or else the model's origin, in the file's units
    std::optional<bool> downwards;          ///< y grows downwards, as in a picture
    std::optional<bool> anglesFromMarkers;
    std::optional<double> confidence; ///< below which a tracker's mark is a gap, from 0 to 1

    bool operator==(const Conventions&) const = default;
};

/// Whether it measures angles or their rates, which `reversed` turns round.
inline bool hasSense(Unit unit) {
    return fullTurn(unit) || unit == Unit::RadianPerSecond || unit == Unit::DegreePerSecond ||
           unit == Unit::DegreePerTick;
}

} // namespace chaoslab
