#pragma once

#include "core/model/ledger.hpp"
#include "core/model/trajectory.hpp"

#include <concepts>

// What a solver asks of a system's equations. `S` is a stateless struct.

namespace chaoslab {

/// The places in the state of a position and of the velocity that is its derivative.
struct Coordinate {
    std::size_t position;
    std::size_t velocity;
};

/// The Mode of equations that have no events.
struct Smooth {};

template <class S>
using ParametersOf = typename S::template Parameters<double>;

/// What flows and maps share. The state is a std::array, or a std::vector if its size can vary.
template <class S>
concept Model = requires(const Conditions& conditions, const ParametersOf<S>& p, const Values& values,
                         typename S::State& state) {
    { S::parameters(conditions) } -> std::same_as<ParametersOf<S>>;
    // Sets the State keys that are among `values`, and sizes the state if it is empty.
    S::assign(p, values, state);
};

/// Differential equations. `derivative` is a template over the number type.
template <class S>
concept FlowEquations =
    Model<S> && requires(const ParametersOf<S>& p, const typename S::Mode& mode, double time,
                         std::span<const double> state, std::span<double> out) {
        S::derivative(p, mode, time, state, out);
        S::observe(p, mode, state, out);
    };

/// A rule applied `ticksPerSecond` times a second.
template <class S>
concept MapEquations = Model<S> && requires(const ParametersOf<S>& p, double ticks, std::span<double> state,
                                            std::span<double> channels) {
    { S::ticksPerSecond } -> std::convertible_to<double>;
    S::tick(p, state);
    S::observe(p, ticks, std::span<const double>(state), channels);
};

/// A mode lasts while all its guards stay at or above zero.
template <class S>
concept HasEvents = requires(const ParametersOf<S>& p, typename S::Mode& mode, std::span<double> state,
                             std::span<double> guards, std::size_t guard) {
    { S::guardCount(p) } -> std::same_as<std::size_t>;
    S::guards(p, mode, std::span<const double>(state), guards);
    // Makes the jump that belongs to a guard which has reached zero.
    S::cross(p, guard, mode, state);
    // Finds the mode at the start and after an edit, and mends a state that no mode allows.
    S::settle(p, mode, state);
    // A step so short that no guard turns more than once within it.
    { S::longestStep(p, mode, std::span<const double>(state)) } -> std::same_as<double>;
};

/// A mode that holds the state to a surface, off which the error of each step would let it drift.
template <class S>
concept HasConstraint = requires(const ParametersOf<S>& p, const typename S::Mode& mode,
                                 std::span<double> state) { S::constrain(p, mode, state); };

/// Equations that declare themselves `analytic` between events, as the Taylor method needs: no |v|, and no
/// root of what may reach zero. Their Parameters must have `members()`, which ties them all together. They
/// may list the `angles` on which they depend only through sines and cosines.
template <class S>
concept AnalyticEquations = FlowEquations<S> && S::analytic && !HasConstraint<S>;

/// Positions and velocities, which the semi-implicit method needs.
template <class S>
concept HasCoordinates = requires { std::span<const Coordinate>(S::coordinates); };

/// Heat and work are tallies in the state. The solver books each edit's change of energy as work.
template <class S>
concept HasLedger = requires(const ParametersOf<S>& p, std::span<const double> state) {
    { S::energy(p, state) } -> std::same_as<Energy>;
    state[S::Heat];
    state[S::Work];
};

/// A change of parameters that does more than leave the state as it is.
template <class S>
concept HasCarryOver =
    requires(const ParametersOf<S>& p, std::span<double> state) { S::carryOver(p, p, state); };

/// Copies a State key into its place, if it is among `values`.
inline void assignIfGiven(const Values& values, std::string_view id, double& place) {
    place = values.find(id).value_or(place);
}

} // namespace chaoslab
