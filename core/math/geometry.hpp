#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace chaoslab {

inline constexpr double pi = std::numbers::pi;
inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// The value of a channel that does not exist just now: an empty cell in a table, a gap in a chart.
inline constexpr double missing = std::numeric_limits<double>::quiet_NaN();

constexpr double fromDegrees(double degrees) {
    return degrees * pi / 180;
}

constexpr double toDegrees(double radians) {
    return radians * 180 / pi;
}

/// The same direction, between −π and π.
inline double wrappedAngle(double radians) {
    return std::remainder(radians, 2 * pi);
}

inline double nearestWholeDegree(double radians) {
    return fromDegrees(std::round(toDegrees(radians)));
}

/// A closed interval. It starts empty, and grows to include what it is shown.
struct Range {
    double low = infinity;
    double high = -infinity;

    [[nodiscard]] bool empty() const { return !(low <= high); }
    [[nodiscard]] double length() const { return high - low; }
    [[nodiscard]] double middle() const { return (low + high) / 2; }
    [[nodiscard]] bool contains(double value) const { return low <= value && value <= high; }

    /// A `missing` value changes nothing.
    void include(double value) { include(Range{value, value}); }
    void include(Range other) {
        low = other.low < low ? other.low : low;
        high = other.high > high ? other.high : high;
    }

    bool operator==(const Range&) const = default;
};

/// A place in world units. Flat pictures have x to the right and y up; spatial ones have z up.
struct Point {
    double x = 0;
    double y = 0;
    double z = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Point operator*(double factor, Point a) { return {factor * a.x, factor * a.y, factor * a.z}; }
    [[nodiscard]] double length() const { return std::sqrt(x * x + y * y + z * z); }

    bool operator==(const Point&) const = default;
};

struct Box {
    Point low;
    Point high;

    [[nodiscard]] Point centre() const { return 0.5 * (low + high); }
    [[nodiscard]] Point size() const { return high - low; }

    bool operator==(const Box&) const = default;
};

} // namespace chaoslab
