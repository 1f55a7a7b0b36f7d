#pragma once

#include "core/model/key.hpp"

namespace chaoslab {

/// The key `g`, which is the same in every system that has one.
inline Key gravityKey(Text label = Text::tr("Gravity")) {
    return {.id = "g",
            .label = std::move(label),
            .symbol = "g",
            .help = Text::tr("The acceleration of free fall: 9.81 m/s² on Earth, 1.62 m/s² on the Moon."),
            .unit = Unit::MetrePerSecondSquared,
            .standard = 9.81,
            .limits = nonNegative,
            .slider = {0, 25},
            .landmarks = {{Text::tr("Moon"), 1.62},
                          {Text::tr("Mars"), 3.71},
                          {Text::tr("Earth"), 9.81},
                          {Text::tr("Jupiter"), 24.79}}};
}

} // namespace chaoslab
