#pragma once

#include "core/model/study_aids.hpp"
#include "core/systems/lorenz/lorenz.hpp"

namespace chaoslab {

/// Where rest gives way to steady motion, and where that becomes unstable, in the Lorenz system that `twinOf`
/// gives for some values.
inline std::vector<TheoryBoundary> lorenzBoundaries(Lorenz::Parameters<double> (*twinOf)(const Values&)) {
    const auto pitchfork = [twinOf](const Values& values) { return twinOf(values).rho - 1; };
    // ρ = σ (σ + β + 3) / (σ − β − 1), without its pole. Up to σ = β + 1 the steady motion is always stable.
    const auto hopf = [twinOf](const Values& values) {
        const auto [sigma, rho, beta] = twinOf(values);
        return rho < 0 ? missing : rho * (sigma - beta - 1) - sigma * (sigma + beta + 3);
    };
    return {{Text::tr("Lorenz theory: motion begins (ρ = 1)"), pitchfork},
            {Text::tr("Lorenz theory: steady motion ends (Hopf)"), hopf}};
}

} // namespace chaoslab
