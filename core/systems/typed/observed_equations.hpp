#pragma once

#include "core/model/description.hpp"
#include "core/systems/typed/typed_equations.hpp"

namespace chaoslab {

/// Typed equations with their channels. The scene and the studies add those that they need, before the
/// model is made.
struct ObservedEquations : TypedEquations {
    explicit ObservedEquations(const TypedEquations& typed);

    std::vector<Channel> channels; ///< of the variables, then of the quantities

    /// The place of the channel that has this formula. Failing that, `wanted` is added as a diagnostic one.
    /// A channel that is an angle serves only for an angle, since angles are wrapped.
    std::size_t channelFor(Expr formula, Channel wanted);

    /// The places of the variables that are not counters.
    [[nodiscard]] std::vector<std::size_t> movingVariables() const;

    [[nodiscard]] std::vector<double> parametersIn(const Values& values) const;

    /// The comment on its line, or else its symbol.
    [[nodiscard]] Text labelOf(const TypedName& name) const;

    /// The values that the text gives.
    [[nodiscard]] Values defaults() const;
};

/// The six colours of series, in turn.
Ink seriesInk(std::size_t number);

} // namespace chaoslab
