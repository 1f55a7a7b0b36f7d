#pragma once

#include "core/math/units.hpp"

namespace chaoslab {

/// The unit that a measured file gives for a column.
struct ColumnUnit {
    std::string spelling;   ///< as it is written; empty if the file gives none
    std::optional<Unit> si; ///< nothing if it is none that the program knows

    // A ratio, not a factor: 35 / 100 is 0.35, and 35 × 0.01 is not.
    double times = 1;
    double over = 1;

    /// From "cm", "°/s", "m.s-1", "kg·m²" and the like.
    static ColumnUnit spelt(std::string_view spelling);

    [[nodiscard]] double inSi(double value) const { return value * times / over; }
    [[nodiscard]] bool isPixels() const { return lowerCase(spelling).starts_with('p'); }
    [[nodiscard]] bool isDays() const { return si == Unit::Second && times == 86400; }

    /// The conversion to `unit` instead, which need not be SI. Nothing if it measures something else.
    [[nodiscard]] std::optional<ColumnUnit> convertingTo(Unit unit) const;
};

} // namespace chaoslab
