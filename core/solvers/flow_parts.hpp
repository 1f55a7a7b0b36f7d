#pragma once

#include "core/solvers/equations.hpp"

#include <tuple>

// What the ways of integrating a flow share.

namespace chaoslab {

template <class S>
std::span<const Coordinate> coordinatesOf() {
    if constexpr (HasCoordinates<S>) {
        return S::coordinates;
    } else {
        return {};
    }
}

template <class S>
constexpr auto anglesOf() {
    if constexpr (requires { S::angles; }) {
        return S::angles;
    } else {
        return std::array<std::size_t, 0>{};
    }
}

/// The right-hand side, as a stepper calls it.
template <class S>
struct Rates {
    const ParametersOf<S>& parameters;
    const typename S::Mode& mode;

    void operator()(const typename S::State& state, typename S::State& out, double time) const {
        S::derivative(parameters, mode, time, std::span<const double>(state), std::span<double>(out));
    }
};

/// 0 without a ledger.
template <class S>
double energyWithHeat([[maybe_unused]] const ParametersOf<S>& p,
                      [[maybe_unused]] std::span<const double> state) {
    if constexpr (HasLedger<S>) {
        return S::energy(p, state).total() + state[S::Heat];
    } else {
        return 0;
    }
}

/// The system's own channels, and its ledger if it has one.
template <class S>
void observeFlow(const ParametersOf<S>& p, const typename S::Mode& mode, std::span<const double> state,
                 [[maybe_unused]] double startingEnergy, std::span<double> channels) {
    if constexpr (HasLedger<S>) {
        const Energy energy = S::energy(p, state);
        const double balance = energy.total() + state[S::Heat] - state[S::Work];
        const std::array ledger{energy.kinetic, energy.potential, energy.total(),          state[S::Heat],
                                state[S::Work], balance,          balance - startingEnergy};
        std::ranges::copy(ledger, channels.last(ledger.size()).begin());
    }
    S::observe(p, mode, state, channels);
}

/// The parameters and the state that values give.
template <class S>
struct Start {
    explicit Start(const Values& values) : parameters(S::parameters({values})) {
        S::assign(parameters, values, state);
    }

    ParametersOf<S> parameters;
    typename S::State state{};
};

/// Parameters in another number type. `Parameters::members()` ties them all together, and
/// `convert(numberOf)` makes a T from the one that `numberOf` picks out of any `Parameters<double>`.
template <class S, class T, class Convert>
auto parametersAs(ParametersOf<S> model, const Convert& convert) {
    typename S::template Parameters<T> lifted{};
    const auto lift = [&]<std::size_t Member>(std::integral_constant<std::size_t, Member> /*member*/) {
        const auto memberOf = [](auto& p) -> auto& { return std::get<Member>(p.members()); };
        if constexpr (std::is_same_v<decltype(memberOf(lifted)), T&>) {
            memberOf(lifted) = convert(memberOf);
        } else {
            memberOf(lifted) = memberOf(model);
        }
    };
    [&]<std::size_t... Members>(std::index_sequence<Members...> /*members*/) {
        (lift(std::integral_constant<std::size_t, Members>()), ...);
    }(std::make_index_sequence<std::tuple_size_v<decltype(model.members())>>());
    return lifted;
}

/// How many of the state's variables describe the motion. Tallies such as heat, and clocks, come after them.
/// A system with a clock declares its `dimension`.
template <class S>
std::size_t dimensionOf(const typename S::State& state) {
    if constexpr (requires { S::dimension; }) {
        return S::dimension;
    } else if constexpr (HasLedger<S>) {
        static_assert(std::min(S::Heat, S::Work) + 2 == std::tuple_size_v<typename S::State>);
        return state.size() - 2;
    } else {
        return state.size();
    }
}

} // namespace chaoslab
