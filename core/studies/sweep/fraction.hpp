#pragma once

#include "core/math/geometry.hpp"

#include <cstddef>

namespace chaoslab {

struct Fraction {
    double value;
    double uncertainty; ///< one standard error
};

/// The share of independent trials that hit; `missing` without any. The uncertainty is its root-mean-square
/// distance from the true share, if all shares were equally likely beforehand. Unlike √(p(1 − p)/n), which it
/// approaches, that is not zero when all trials agree.
inline Fraction fractionOf(std::size_t hits, std::size_t trials) {
    if (trials == 0) {
        return {missing, missing};
    }
    const auto n = static_cast<double>(trials);
    const double share = static_cast<double>(hits) / n;
    const double expected = (static_cast<double>(hits) + 1) / (n + 2); // Laplace's rule of succession
    return {share, std::sqrt(expected * (1 - expected) / (n + 3) + (expected - share) * (expected - share))};
}

} // namespace chaoslab
