#pragma once

#include "core/math/instruction_set.hpp"
#include "core/model/method.hpp"
#include "core/solvers/equations.hpp"

// Fixed steps for several cases of a flow without events, side by side in SIMD lanes.

namespace chaoslab {

struct FixedStep {
    Method method = Method::Rk4;
    double dt = 0;

    static FixedStep of(const Values& values) { return {values.choice<Method>("method"), values["dt"]}; }

    /// Times whose ratio is this near to 1 are the same.
    static constexpr double rounding = 1e-15;

    /// How many whole steps fit into a time.
    [[nodiscard]] std::int64_t stepsUntil(double time) const {
        constexpr double never = 1e18; // but within the type's range
        return static_cast<std::int64_t>(std::min(time / dt * (1 + rounding), never));
    }
};

/// So many steps take well under a millisecond, and make the cost of loading the lanes small.
inline constexpr int stepsInACall = 512;

/// One case. Those that step together may differ in their parameters' numbers, but in nothing else of them.
template <class M>
struct Lane {
    const ParametersOf<M>* parameters = nullptr;
    typename M::State state{};

    // The time is origin + steps × dt, so that its rounding does not depend on where the lane was stopped.
    double origin = 0;
    std::int64_t steps = 0;
};

/// A view of one lane's state after each of a few steps.
struct LaneRecord {
    const double* numbers;
    std::size_t steps, variables, lanes;

    [[nodiscard]] double at(std::size_t step, std::size_t variable) const {
        return numbers[(step * variables + variable) * lanes];
    }
};

/// Each takes from one to `width` lanes. A lane that diverges comes to hold numbers that are not bounded, and
/// leaves the others alone.
template <class M>
struct LaneSteps {
    using State = typename M::State;

    std::size_t width;

    /// Unless `record` is null, it gets `width` numbers for each variable after each step.
    void (*advance)(const M& model, std::span<Lane<M>> lanes, FixedStep step, int count, double* record);

    // The others know no hand, and leave the tallies of heat and work as they are.

    /// Stops early, after the step in which one of the `flipAngles` passes ±π in any lane. Returns the number
    /// of steps taken, and in `before` the angles before the last. Null if it never has any.
    using UntilFlip = int(const M& model, std::span<Lane<M>> lanes, FixedStep step, int count,
                          std::span<State> before);
    UntilFlip* advanceUntilFlip;

    /// Carries a tangent vector along with each lane.
    void (*advanceTangents)(const M& model, std::span<Lane<M>> lanes, FixedStep step, int count,
                            std::span<State> tangents);

    /// As `advanceUntilFlip` and quicker, but only for RK4 at a step that is known to be accurate. It may be
    /// null.
    UntilFlip* swingUntilFlip = nullptr;
};

/// Defined in lane_steps_of.hpp, and instantiated for each model in a source such as
/// systems/lanes_per_set.cpp.
template <class M, InstructionSet Set>
LaneSteps<M> laneStepsFor();

template <class M>
LaneSteps<M> laneSteps() {
    return withInstructionSet([](auto set) { return laneStepsFor<M, set()>(); });
}

/// Equations that skip their losses unless the parameters are `lossy`. Lanes may differ in that too.
template <class M>
concept HasLosses = requires(const ParametersOf<M>& p) { p.lossy; };

} // namespace chaoslab
