#pragma once

#include "core/model/key.hpp"

#include <array>

// How studies are spelt, in commands and in files alike.

namespace chaoslab {

/// In the order of StudyKind.
inline const std::array<std::string, 5> studyVerbs{"sweep", "lyapunov", "section", "spectrum", "return-map"};

/// In the order of Crossing.
inline const std::array<std::string, 3> crossingWords{"up", "down", "both"};

/// Text that reads back exactly, and without the warning that a bare angle of many turns gets.
inline std::string exactQuantity(double value, Unit unit) {
    return exactNumber(value) + (unit == Unit::Radian && std::abs(value) > 2 * pi ? "rad" : "");
}

inline std::string exactKeyText(const Key& key, double value) {
    return key.kind == KeyKind::Real ? exactQuantity(value, key.unit) : key.exactText(value);
}

} // namespace chaoslab
