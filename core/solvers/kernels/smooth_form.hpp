#pragma once

#include "core/solvers/kernels/kernels.hpp"

namespace chaoslab {

/// Smooth equations for some of a system's channels, in which its steady motions are equilibria.
struct SmoothForm {
    std::vector<std::string> variables;

    /// Throws InputError, with the reason, if it does not hold with these values.
    std::function<Linearisation(const Values& values)> linearise;

    /// Where each variable usually is.
    std::function<std::vector<Range>(const Values& values)> ranges;

    /// The State keys that give these variables.
    std::function<Values(const Values& values, std::span<const double> variables)> stateAt;

    /// What these values amount to in a better known system.
    std::function<Text(const Values& values)> twin;
};

} // namespace chaoslab
