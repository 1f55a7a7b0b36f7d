#pragma once

#include "core/studies/structure/equilibrium.hpp"

namespace chaoslab::structure {

enum class Effort : std::uint8_t {
    Quick, ///< to keep up with a slider, or for one of several tries
    Thorough,
};

struct Equilibria {
    std::vector<Equilibrium> found; ///< in the order of their first variable, then of the next
    Warnings caveats;
};

/// By Newton's method from many starts. A variable without a range `within` may have any value.
Equilibria findEquilibria(const Dynamics& dynamics, std::span<const VariableRange> within, Effort effort,
                          Cancellation cancellation);

} // namespace chaoslab::structure
