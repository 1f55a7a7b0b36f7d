#pragma once

#include "core/solvers/kernels/high_order_stepper.hpp"
#include "core/solvers/kernels/kernels.hpp"
#include "core/solvers/stepper.hpp"

#include <variant>

namespace chaoslab {

/// Carries a state and its tangent vectors through time, for flows and maps alike. The vectors start along
/// the axes, and so become the columns of the Jacobian of that motion.
class FlowMap {
public:
    /// A flow takes its method, `dt` and `tolerance` from `solver`. Any adaptive method means Dormand–Prince.
    FlowMap(Linearisation linearisation, std::size_t vectors, const Values& solver);

    /// For the last digits. Each step keeps its error below `tolerance` times the `sizes` of the variables.
    FlowMap(Linearisation linearisation, std::size_t vectors, double tolerance,
            std::span<const double> sizes);

    FlowMap(const FlowMap&) = delete;

    /// Puts the vectors back along the axes.
    void resetVectors();

    /// Moves `x` and `time` towards `until`, but by so little that no vector can be lost in the rounding of a
    /// faster one. Throws Divergence if it diverges.
    void advance(double until, Cancellation cancellation, int mostSteps = 8);

    /// How fast the state is changing.
    [[nodiscard]] double speed() const;

    const Linearisation equations;
    std::vector<double> x; ///< the state, and then the vectors
    double time = 0;

private:
    struct Ticks {};

    [[nodiscard]] Runaway runaway() const;
    void advanceBy(Ticks ticks, double until, Cancellation cancellation, int mostSteps);
    void advanceBy(auto& stepper, double until, Cancellation cancellation, int mostSteps);

    Method method_{};
    std::vector<Coordinate> coordinates_; ///< of the state and of every vector
    std::variant<Ticks, FixedStepper<std::vector<double>>, AdaptiveStepper<std::vector<double>>,
                 HighOrderStepper>
        stepper_;
    std::vector<double> next_;
};

} // namespace chaoslab
