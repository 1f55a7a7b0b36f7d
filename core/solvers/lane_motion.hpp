#pragma once

#include "core/math/dual.hpp"
#include "core/math/lanes.hpp"
#include "core/solvers/lane_steps.hpp"
#include "core/solvers/number_types.hpp"

// Only for sources that are compiled for each instruction set.

namespace chaoslab {

/// Whether heat and work are counted. If not, the compiler drops their rates from the equations.
enum class Tallies : std::uint8_t { Counted, Skipped };

/// Takes each rate of one stage of a step as soon as it is known, and works it into the step's sum and the
/// next stage's state.
template <class T>
struct StageUpdate {
    const T *state, *earlierSum;
    T *sum, *probe; ///< no probe follows the last stage
    double weight, ahead;
    std::size_t moving;

    void operator()(std::size_t i, const T& rate) const {
        if (i < moving) {
            sum[i] = earlierSum[i] + weight * rate;
            if (probe) {
                probe[i] = state[i] + ahead * rate;
            }
        }
    }
};

/// Equations that can hand over each rate by itself, which spares a tape the trip through memory.
template <class M, class T>
concept GivesRatesSingly =
    requires(const M& model, const typename M::template Parameters<T>& p, const T& time,
             std::span<const T> state, StageUpdate<T> take) { model.forEachRate(p, time, state, take); };

/// Cases of a flow, loaded into SIMD lanes. `T` is `Numbers`, or its Dual to carry a tangent vector along.
template <FlowModel M, class Numbers, class T, Tallies Tallying>
class LaneMotion {
public:
    using State = StateAs<M, T>;

    LaneMotion(const M& model, std::span<const Lane<M>> cases, FixedStep step)
        : model_(model), method_(step.method), dt_(step.dt),
          stages_{{{dt_ / 6, dt_ / 2},
                   {dt_ / 3, dt_ / 2},
                   {dt_ / 3, dt_},
                   {method_ == Method::Rk4 ? dt_ / 6 : dt_, 0}}} {
        if constexpr (!FixedSize<M>) { // clearing an array would cost a twentieth of a short call
            state = roomFor<T>(cases.front().state);
        }
        const auto lifted = [&](const auto& numberOf) {
            T number(0.0);
            valueIn(number) = Numbers::gather(cases, numberOf);
            return number;
        };
        const ParametersOf<M>& first = *cases.front().parameters;
        if (std::ranges::all_of(cases, [&](const Lane<M>& lane) { return lane.parameters == &first; })) {
            parameters_ = parametersAs<M, T>(first);
        } else {
            parameters_ = parametersAs<M, T>(first, [&](const auto& numberOf) {
                return lifted([&](const Lane<M>& lane) { return numberOf(*lane.parameters); });
            });
        }
        forEachIndex<M>(state.size(), [&](std::size_t i) {
            state[i] = lifted([&](const Lane<M>& lane) { return lane.state[i]; });
        });
        std::ranges::fill(rooms_, state);
        setLossy(true);
        origin_ = lifted([](const Lane<M>& lane) { return lane.origin; });
        earlierSteps_ = lifted([](const Lane<M>& lane) { return static_cast<double>(lane.steps); });
    }

    /// Tells the compiler that there is no hand.
    void letGo() {
        if constexpr (requires { parameters_.pull; }) {
            parameters_.pull.reset();
        }
    }

    /// Tells the compiler whether to work out the losses. They do no harm to a lane that has none.
    void setLossy([[maybe_unused]] bool lossy) {
        if constexpr (HasLosses<M>) {
            parameters_.lossy = lossy;
        }
    }

    void step() {
        auto&& next = copyOfState(0);
        if constexpr (GivesRatesSingly<M, T>) {
            takeStagesSingly(next);
        } else {
            takeStages(next);
        }
        if (method_ == Method::SemiImplicitEuler) {
            const std::span coordinates = model_.layout().coordinates;
            forEachIndex<M>(coordinates.size(), [&](std::size_t i) {
                const auto [position, velocity] = coordinates[i];
                next[position] = state[position] + dt_ * next[velocity];
            });
        }
        if constexpr (FixedSize<M>) {
            forEachMoving([&](std::size_t i) { state[i] = next[i]; });
        } else {
            state.swap(next);
        }
        ++taken;
    }

    /// A step that another method takes.
    void stepBy(auto& method) {
        method.step(state);
        ++taken;
    }

    /// Writes the result back into the cases that were loaded.
    void finish(std::span<Lane<M>> cases) {
        forEachMoving([&](std::size_t i) {
            valueIn(state[i]).scatter(cases, [&](Lane<M>& lane, double value) { lane.state[i] = value; });
        });
        for (Lane<M>& lane : cases) {
            lane.steps += taken;
        }
    }

    [[nodiscard]] const auto& parameters() const { return parameters_; }

    void forEachMoving(const auto& visit) const { forEachIndex<M>(movingCount(), visit); }

    State state;
    int taken = 0;

private:
    /// The rate that a stage finds counts with `weight` in the step, and leads `ahead` to the next stage.
    struct Stage {
        double weight, ahead;
    };

    /// The stages are a loop, so that the equations are compiled once. Euler's methods take only the last.
    [[nodiscard]] std::span<const Stage> stages() const {
        return std::span(stages_).last(method_ == Method::Rk4 ? stages_.size() : 1);
    }

    [[nodiscard]] T timeAt(double ahead) const {
        return origin_ + dt_ * (earlierSteps_ + T(taken)) + T(ahead);
    }

    [[nodiscard]] std::size_t movingCount() const {
        return state.size() - (Tallying == Tallies::Skipped ? model_.layout().tallies() : 0);
    }

    void takeStages(State& next) {
        auto&& probe = copyOfState(1);
        auto&& rate = copyOfState(2);
        double ahead = 0;
        for (const Stage stage : stages()) {
            model_.derivative(parameters_, typename M::Mode{}, timeAt(ahead), std::span<const T>(probe),
                              std::span<T>(rate));
            ahead = stage.ahead;
            forEachMoving([&](std::size_t i) {
                next[i] = next[i] + stage.weight * rate[i];
                probe[i] = state[i] + stage.ahead * rate[i];
            });
        }
    }

    /// One probe is written while the other is still being read.
    void takeStagesSingly(State& next) {
        StageUpdate<T> update{state.data(), state.data(), next.data(), rooms_[1].data(), 0, 0, movingCount()};
        const T* at = state.data();
        T* spare = rooms_[2].data();
        T time = origin_;
        for (const Stage stage : stages()) {
            if (!model_.layout().autonomous) {
                time = timeAt(update.ahead);
            }
            update.weight = stage.weight;
            update.ahead = stage.ahead;
            update.probe = stage.ahead > 0 ? update.probe : nullptr;
            model_.forEachRate(parameters_, time, std::span(at, state.size()), update);
            at = update.probe;
            std::swap(update.probe, spare);
            update.earlierSum = next.data();
        }
    }

    static Numbers& valueIn(Numbers& number) { return number; }
    static Numbers& valueIn(Dual<Numbers>& number) { return number.value; }

    /// A fixed size is copied without the loop that would keep it out of the registers. Any other goes into
    /// room that is allocated only once.
    decltype(auto) copyOfState([[maybe_unused]] std::size_t room) {
        if constexpr (FixedSize<M>) {
            return std::apply([](const auto&... variables) { return State{variables...}; }, state);
        } else if constexpr (GivesRatesSingly<M, T>) {
            return rooms_[room]; // nothing is read before it is written
        } else {
            return rooms_[room] = state;
        }
    }

    const M& model_;
    std::array<State, FixedSize<M> ? 0 : 3> rooms_;
    typename M::template Parameters<T> parameters_;
    T origin_, earlierSteps_;
    Method method_;
    double dt_;
    std::array<Stage, 4> stages_;
};

} // namespace chaoslab
