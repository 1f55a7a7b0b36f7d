#pragma once

#include "core/formula/tape.hpp"
#include "core/model/study_aids.hpp"
#include "core/systems/typed/observed_equations.hpp"

namespace chaoslab {

using FourState = std::array<double, 4>;

/// Draws states of one energy evenly in Liouville's measure. The energy must be quadratic in two variables,
/// the momenta (or velocities), and the other two are the position. Positions then have the density √det M,
/// where M is the mass matrix, wherever the energy reaches. Metropolis's random walk samples that.
class EnergyWalk {
public:
    /// It adds nodes to the equations' graph.
    EnergyWalk(std::shared_ptr<const ObservedEquations> equations, Expr energy);

    /// A state that is connected with the `bottom` of a well. Throws InputError if there are no such momenta.
    [[nodiscard]] FourState draw(const Values& values, const FourState& bottom, double energy,
                                 const RandomShare& random) const;

private:
    std::shared_ptr<const ObservedEquations> equations_;
    std::array<std::size_t, 2> position_{}, momenta_{}; ///< places among the variables
    std::optional<Tape> terms_;                         ///< of a position, to be run with momenta of 0
};

} // namespace chaoslab
