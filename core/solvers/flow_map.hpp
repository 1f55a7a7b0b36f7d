#pragma once

#include "core/model/cancellation.hpp"
#include "core/model/values.hpp"
#include "core/solvers/state_layout.hpp"

#include <functional>
#include <memory>

namespace chaoslab {

/// The equations of a smooth flow or map, together with those of its tangent vectors.
struct Linearisation {
    StateLayout layout;
    std::vector<double> start;
    std::size_t dimension; ///< of a tangent vector, which leaves out the clocks and tallies

    /// `x` is the state, and then one or more tangent vectors. `out` gets the rates of a flow or the next
    /// state of a map, and then the Jacobian of those times each vector.
    std::function<void(std::span<const double> x, std::span<double> out, double time)> evaluate;

    /// Of directions that are left out, because errors in them change at a known rate whatever the motion.
    std::vector<double> otherExponents;

    /// Where tangent vector k begins in `x`.
    [[nodiscard]] std::size_t placeOfVector(std::size_t k) const { return start.size() + k * dimension; }
};

/// Carries a state and its tangent vectors through time, for flows and maps alike. Vectors that start along
/// the axes become the columns of the Jacobian of that motion.
class FlowMap {
public:
    virtual ~FlowMap() = default;

    /// Moves `x` towards `until`, but by so little that no vector can be lost in the rounding of a faster
    /// one. Returns the time reached. Throws WorkError if it diverges.
    virtual double advance(std::vector<double>& x, double time, double until, Cancellation cancellation) = 0;
};

/// A flow takes its method, `dt` and `tolerance` from `solver`. Any adaptive method means Dormand–Prince.
std::unique_ptr<FlowMap> makeFlowMap(const Linearisation& equations, std::size_t vectors,
                                     const Values& solver);

/// How fast the state in `x` is changing.
double speedAt(const Linearisation& equations, std::span<const double> x, double time);

} // namespace chaoslab
