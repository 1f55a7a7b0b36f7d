#pragma once

#include "core/math/thread_owned.hpp"
#include "core/solvers/equations.hpp"

// How every solver starts, reads and edits the state of a model.

namespace chaoslab {

template <class M>
typename M::State startingState(const M& model, const ParametersOf<M>& p, const Values& values) {
    typename M::State state{};
    if constexpr (requires { state.resize(0); }) {
        state.resize(model.layout().size);
    }
    model.initialise(p, state);
    model.assign(p, values, state);
    return state;
}

/// The parameters and the state that values give.
template <class M>
struct Start {
    Start(const M& model, const Values& values)
        : parameters(model.parameters({values})), state(startingState(model, parameters, values)) {}

    ParametersOf<M> parameters;
    typename M::State state;
};

/// The right-hand side of a flow, as a stepper calls it.
template <class M>
struct Rates {
    const M& model;
    const ParametersOf<M>& parameters;
    const typename M::Mode& mode;

    void operator()(const typename M::State& state, typename M::State& out, double time) const {
        model.derivative(parameters, mode, time, std::span<const double>(state), std::span<double>(out));
    }

    /// For a layout of `anySize`: the least size of the state by which its errors are judged.
    [[nodiscard]] double leastSize([[maybe_unused]] std::span<const double> state,
                                   [[maybe_unused]] double time) const {
        if constexpr (requires { model.leastSize(parameters, mode, time, state); }) {
            return model.leastSize(parameters, mode, time, state);
        } else {
            return 0;
        }
    }
};

/// Of a state with a ledger.
inline double heatIn(std::span<const double> state) {
    return state[state.size() - 2];
}

/// At time 0, and with the heat. 0 without a ledger.
template <class M>
double startingEnergyOf(const M& model, const ParametersOf<M>& p, std::span<const double> state) {
    return model.layout().ledger ? model.energy(p, 0, state).total() + heatIn(state) : 0;
}

/// The system's own channels, and its ledger if it has one.
template <class M>
void observeFlow(const Rates<M>& flow, double time, std::span<const double> state, double startingEnergy,
                 std::span<double> channels) {
    if (flow.model.layout().ledger) {
        const Energy energy = flow.model.energy(flow.parameters, time, state);
        const double heat = heatIn(state), work = state.back(), balance = energy.total() + heat - work;
        const std::array ledger{energy.kinetic, energy.potential, energy.total(),          heat,
                                work,           balance,          balance - startingEnergy};
        std::ranges::copy(ledger, channels.last(ledger.size()).begin());
    }
    flow.model.observe(flow.parameters, flow.mode, time, state, channels);
}

/// The rate of each State key, in the place of its channel. A model whose channels do not begin with its
/// state has a `placeRates` of its own.
template <class M>
void observeFlowRates(const Rates<M>& flow, double time, std::span<const double> state,
                      std::span<double> channels) {
    thread_local auto& rate = threadOwned<std::vector<double>>();
    rate.assign(state.size(), 0);
    flow.model.derivative(flow.parameters, flow.mode, time, state, std::span<double>(rate));
    if constexpr (requires { M::placeRates(rate, channels); }) {
        M::placeRates(rate, channels);
    } else {
        std::copy_n(rate.begin(), std::min(rate.size(), channels.size()), channels.begin());
    }
}

/// Carries a state over to new parameters, and sets the State keys that are among `values`.
template <class M>
void editState(const M& model, const ParametersOf<M>& previous, const ParametersOf<M>& p,
               const Values& values, typename M::State& state) {
    model.carryOver(previous, p, state);
    model.assign(p, values, state);
}

/// Books the energy that an edit has put in as work.
template <class M>
void bookEdit(const M& model, double time, const ParametersOf<M>& previous, std::span<const double> before,
              const ParametersOf<M>& p, std::span<double> state) {
    if (model.layout().ledger) {
        state.back() += model.energy(p, time, state).total() - model.energy(previous, time, before).total() +
                        (heatIn(state) - heatIn(before));
    }
}

} // namespace chaoslab
