#pragma once

#include <cmath>

namespace chaoslab {

/// A channel at rest near this value may wander by so much, through the solver's error alone.
inline double noiseAround(double value) {
    return 1e-9 * (1 + std::abs(value));
}

} // namespace chaoslab
