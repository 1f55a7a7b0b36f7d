#pragma once

#include "core/solvers/equations.hpp"

// What an edit does to the state of a flow.

namespace chaoslab {

/// Carries a state over to new parameters, and sets the State keys that are among `values`.
template <class S>
void editState([[maybe_unused]] const ParametersOf<S>& previous, const ParametersOf<S>& p,
               const Values& values, typename S::State& state) {
    if constexpr (HasCarryOver<S>) {
        S::carryOver(previous, p, state);
    }
    S::assign(p, values, state);
}

/// Books the energy that an edit has put in as work.
template <class S>
void bookEdit([[maybe_unused]] const ParametersOf<S>& previous,
              [[maybe_unused]] std::span<const double> before, [[maybe_unused]] const ParametersOf<S>& p,
              [[maybe_unused]] std::span<double> state) {
    if constexpr (HasLedger<S>) {
        state[S::Work] += S::energy(p, state).total() - S::energy(previous, before).total() +
                          (state[S::Heat] - before[S::Heat]);
    }
}

} // namespace chaoslab
