#pragma once

#include "core/math/geometry.hpp"

#include <QFontMetricsF>
#include <QString>

#include <vector>

namespace chaoslab::ui {

/// What counts as a round number on an axis.
enum class TickStyle : std::uint8_t {
    Decimal,
    Degrees,
    Radians, ///< multiples of π where they are simple, and otherwise decimal
    MultiplesOfPi,
    Decades, ///< places on the axis are logarithms to base 10
};

struct Tick {
    double place;
    QString label;

    bool operator==(const Tick&) const = default;
};

struct Ticks {
    std::vector<Tick> marks;

    /// What has been taken off every label to keep it short, such as " − 29.4". It belongs after the title.
    QString offset;

    [[nodiscard]] double widestLabel(const QFontMetricsF& metrics) const;
};

/// Round places within `range`, which they divide into no more than about `mostIntervals`, unless that would
/// leave fewer than two.
Ticks ticksFor(Range range, double mostIntervals, TickStyle style);

enum class RangeFit : std::uint8_t {
    Close,
    Loose, ///< with room to grow
};

/// A range with round ends that holds `data`, and that stays the same while the data change a little. It has
/// a length even if they are constant or absent.
Range roundedRange(Range data, TickStyle style, RangeFit fit = RangeFit::Close);

/// The least of 1, 1.5, 2, 3, 4, 6 and 8 times a power of ten that is no less than `length`.
double roundedLength(double length);

/// At most `digits` significant digits, as set in type: "−2.5×10⁻⁹".
QString typesetNumber(double number, int digits);

} // namespace chaoslab::ui
