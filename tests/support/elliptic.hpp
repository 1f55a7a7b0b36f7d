#pragma once

#include <cmath>
#include <numbers>

namespace chaoslab::test {

/// K(k), by the arithmetic-geometric mean. libc++ has no std::comp_ellint_1.
inline double ellipticK(double modulus) {
    double a = 1, b = std::sqrt(1 - modulus * modulus);
    for (int i = 0; i < 10; ++i) {
        const double mean = (a + b) / 2;
        b = std::sqrt(a * b);
        a = mean;
    }
    return std::numbers::pi / (2 * a);
}

} // namespace chaoslab::test
