#pragma once

#include "core/math/dual.hpp"
#include "core/math/lanes.hpp"
#include "core/solvers/flow_parts.hpp"
#include "core/solvers/lane_steps.hpp"

// Only for sources that are compiled for each instruction set.

namespace chaoslab {

/// Cases of a flow, loaded into SIMD lanes. `T` is `Numbers`, or its Dual to carry a tangent vector along.
/// Only the first `Moving` variables move, and the compiler drops the other rates from the equations.
template <FlowEquations S, class Numbers, class T, std::size_t Moving>
class LaneMotion {
public:
    static constexpr std::size_t size = std::tuple_size_v<typename S::State>;
    using State = std::array<T, size>;

    LaneMotion(std::span<const Lane<S>> cases, FixedStep step)
        : method_(step.method), dt_(step.dt), stages_{{{dt_ / 6, dt_ / 2},
                                                       {dt_ / 3, dt_ / 2},
                                                       {dt_ / 3, dt_},
                                                       {method_ == Method::Rk4 ? dt_ / 6 : dt_, 0}}} {
        const auto lifted = [&](const auto& numberOf) {
            T number(0.0);
            valueIn(number) = Numbers::gather(cases, numberOf);
            return number;
        };
        parameters_ = parametersAs<S, T>(*cases.front().parameters, [&](const auto& numberOf) {
            return lifted([&](const Lane<S>& lane) {
                ParametersOf<S> own = *lane.parameters;
                return numberOf(own);
            });
        });
        unrolled<size>(
            [&](std::size_t i) { state[i] = lifted([&](const Lane<S>& lane) { return lane.state[i]; }); });
        setLossy(true);
        start_ = lifted([](const Lane<S>& lane) { return lane.time; });
    }

    /// Tells the compiler that there is no hand.
    void letGo() {
        if constexpr (requires { parameters_.pull; }) {
            parameters_.pull.reset();
        }
    }

    /// Tells the compiler whether to work out the losses. They do no harm to a lane that has none.
    void setLossy([[maybe_unused]] bool lossy) {
        if constexpr (HasLosses<S>) {
            parameters_.lossy = lossy;
        }
    }

    /// The stages are a loop, so that the equations are compiled once. Euler's methods take only the last.
    void step() {
        State probe = copyOfState(), next = copyOfState(), rate = copyOfState();
        double ahead = 0;
        for (const Stage stage : std::span(stages_).last(method_ == Method::Rk4 ? stages_.size() : 1)) {
            S::derivative(parameters_, Smooth{}, start_ + T(taken * dt_ + ahead), std::span<const T>(probe),
                          std::span<T>(rate));
            ahead = stage.ahead;
            unrolled<Moving>([&](std::size_t i) {
                next[i] = next[i] + stage.weight * rate[i];
                probe[i] = state[i] + stage.ahead * rate[i];
            });
        }
        if constexpr (HasCoordinates<S>) {
            if (method_ == Method::SemiImplicitEuler) {
                unrolled<S::coordinates.size()>([&](std::size_t i) {
                    const auto [position, velocity] = S::coordinates[i];
                    next[position] = state[position] + dt_ * next[velocity];
                });
            }
        }
        unrolled<Moving>([&](std::size_t i) { state[i] = next[i]; });
        ++taken;
    }

    /// Writes the result back into the cases that were loaded.
    void finish(std::span<Lane<S>> cases) {
        unrolled<Moving>([&](std::size_t i) {
            valueIn(state[i]).scatter(cases, [&](Lane<S>& lane, double value) { lane.state[i] = value; });
        });
        for (Lane<S>& lane : cases) {
            lane.time += taken * dt_;
        }
    }

    State state;
    int taken = 0;

private:
    /// The rate that a stage finds counts with `weight` in the step, and leads `ahead` to the next stage.
    struct Stage {
        double weight, ahead;
    };

    static Numbers& valueIn(Numbers& number) { return number; }
    static Numbers& valueIn(Dual<Numbers>& number) { return number.value; }

    /// Without the loop that would keep it out of the registers.
    [[nodiscard]] State copyOfState() const {
        return std::apply([](const auto&... variables) { return State{variables...}; }, state);
    }

    typename S::template Parameters<T> parameters_;
    T start_;
    Method method_;
    double dt_;
    std::array<Stage, 4> stages_;
};

} // namespace chaoslab
