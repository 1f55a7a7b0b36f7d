#pragma once

#include "core/math/sin_cos.hpp"
#include "core/solvers/number_types.hpp"

// Only for sources that are compiled for each instruction set.

namespace chaoslab {

/// Equations without the time, whose coordinates are all angles. Their `Swing` gives the `accelerations` from
/// the rates and from the sines and cosines of its phases, which are sums and differences of the angles.
template <class M>
concept HasSwing = requires { typename M::template Swing<double>; };

/// RK4 that never works out a sine after its start. From one stage to the next a phase changes only a little,
/// so its sine and cosine are rotated by that much, with a few terms of their series.
///
/// A step strays from plain RK4 by terms in dt⁷, where RK4's own error is in dt⁵. So this is only for a step
/// that is known to be accurate.
template <HasSwing M, class T>
class RotatingRk4 {
public:
    using State = StateAs<M, T>;

    RotatingRk4(const typename M::template Parameters<T>& p, const State& state, double dt)
        : swing_(p), dt_(dt) {
        const Each phases =
            Swing::phasesOf(each([&](std::size_t i) { return state[coordinate(i).position]; }));
        unrolled<count>([&](std::size_t i) { sines_[i] = sinCos(phases[i]); });
    }

    /// The angles of the four stages and of the end lie at 0, ω dt/2, ω dt/2 + α₁ dt²/4, ω dt + α₂ dt²/2 and
    /// ω dt + (α₁ + α₂ + α₃) dt²/6 from the start.
    void step(State& state) {
        const double half = dt_ / 2, quarterSquare = dt_ * dt_ / 4, sixthSquare = dt_ * dt_ / 6;
        const Each rates = each([&](std::size_t i) { return state[coordinate(i).velocity]; });
        const auto after = [&](double time, const Each& pushed) {
            return swing_.accelerations(sines_,
                                        each([&](std::size_t i) { return rates[i] + time * pushed[i]; }));
        };
        const Each first = swing_.accelerations(sines_, rates);
        rotateBy<6>([&](std::size_t i) { return half * rates[i]; });
        const Each second = after(half, first);
        rotateBy<3>([&](std::size_t i) { return quarterSquare * first[i]; });
        const Each third = after(half, second);
        rotateBy<6>([&](std::size_t i) {
            return half * rates[i] - quarterSquare * first[i] + 2 * quarterSquare * second[i];
        });
        const Each fourth = after(dt_, third);
        const Each middle = each([&](std::size_t i) { return second[i] + third[i]; }),
                   early = each([&](std::size_t i) { return first[i] + middle[i]; });
        rotateBy<2>([&](std::size_t i) { return sixthSquare * early[i] - 2 * quarterSquare * second[i]; });
        unrolled<count>([&](std::size_t i) {
            const auto [position, velocity] = coordinate(i);
            state[position] = state[position] + dt_ * rates[i] + sixthSquare * early[i];
            state[velocity] = rates[i] + dt_ / 6 * (early[i] + middle[i] + fourth[i]);
        });
    }

private:
    static constexpr std::size_t count = M::layout().coordinates.size();

    using Swing = typename M::template Swing<T>;
    using Each = std::array<T, count>;

    static Coordinate coordinate(std::size_t i) { return M::layout().coordinates[i]; }

    static Each each(const auto& numberAt) {
        Each numbers;
        unrolled<count>([&](std::size_t i) { numbers[i] = numberAt(i); });
        return numbers;
    }

    /// With the terms up to this power of the turn.
    template <int Power>
    void rotateBy(const auto& turnOfAngle) {
        const Each turns = Swing::phasesOf(each(turnOfAngle));
        unrolled<count>([&](std::size_t i) {
            const T turn = turns[i], square = turn * turn;
            T sine = turn, cosine = 1.0 - 0.5 * square;
            if constexpr (Power == 3) {
                sine = turn - turn * square * (1.0 / 6);
            } else if constexpr (Power == 6) {
                sine = turn + turn * square * (square * (1.0 / 120) - 1.0 / 6);
                cosine = 1.0 + square * (square * (1.0 / 24 - square * (1.0 / 720)) - 0.5);
            }
            const auto [oldSine, oldCosine] = sines_[i];
            sines_[i] = {oldSine * cosine + oldCosine * sine, oldCosine * cosine - oldSine * sine};
        });
    }

    Swing swing_;
    double dt_;
    std::array<std::pair<T, T>, count> sines_;
};

} // namespace chaoslab
