#pragma once

#include "core/math/dual.hpp"
#include "core/solvers/divergence.hpp"
#include "core/systems/water_wheel/wheel_parts.hpp"

// A wheel feels its water only through the total M and the moments a = Σ mₖ sin φₖ and b = Σ mₖ cos φₖ.
// With q for the water that stays in the buckets each second, and (u, v) for its moments:
//
//   M' = q − K M      a' = ω b − K a + u      b' = −ω a − K b + v
//   (I₀ + R² M) ω' = g R a − (ν + R² Σqₖ) ω
//
// Under a jet (u, v) is q (sin φ, cos φ) of the bucket that catches it, and under a spray it is (0, Q/2).

namespace chaoslab::wheel {

enum ReducedVariable : std::uint8_t {
    Angle, ///< θ, less the whole spacings of buckets that its zone counts
    Rate,
    Across, ///< a
    Upward, ///< b
    Water,  ///< M
    Held,   ///< by the bucket under the jet
    Fading, ///< the share that is left of the water in a bucket that gets none
    ReducedSize
};

template <class T>
using ReducedState = std::array<T, ReducedSize>;

inline double valueOf(double number) {
    return number;
}

inline double valueOf(const Dual<double>& number) {
    return number.value;
}

inline double slopeOf(double /*number*/) {
    return 0;
}

inline double slopeOf(const Dual<double>& number) {
    return number.slope;
}

/// The Taylor series of the reduced wheel within one mode. It has only as many terms as its step needs, which
/// are few when the jet's edges come in quick succession.
template <class T>
class ReducedSeries {
public:
    /// The cheapest order for a long step is −ln(tolerance) / 2 (Jorba and Zou, 2005), and some more where
    /// each step has a search for events to pay for.
    explicit ReducedSeries(double tolerance)
        : tolerance_(tolerance), highestOrder_(static_cast<std::size_t>(
                                     std::clamp(6 - std::log(tolerance) / 2, 6.0, mostTerms - 1.0))) {}

    /// Returns for how long it holds, which is `wanted` at most. Slopes are judged against `tangentSize`.
    double expand(const Parameters& p, const Mode& mode, const ReducedState<T>& start, double tangentSize,
                  double wanted) {
        const bool spray = p.tap == Tap::Spray, caught = !spray && mode.underJet;
        const double landing = spray || caught ? p.Q : 0;
        const double staying = caught && mode.full[*mode.underJet] ? p.K * p.capacity : landing;
        const double brake = p.nu + p.R * p.R * landing;
        const T perInertia = T(1) / (p.I0 + p.R * p.R * start[Water]);
        const double momentWeight = p.g * p.R * valueOf(perInertia),
                     fadingWeight = 1 / valueOf(start[Fading]);
        const auto sizeOf = [perTangent = 1 / tangentSize](const T& x) {
            if constexpr (std::is_same_v<T, double>) {
                return std::abs(x);
            } else {
                return std::abs(x.value) + perTangent * std::abs(x.slope);
            }
        };

        terms_[0] = start;
        const auto [sine, cosine] = caught ? sinCos(start[Angle]) : std::pair(T(0), T(0.5));
        inflow_[0] = {staying * sine, staying * cosine};
        double size = infinity, sizeBefore = infinity, power = 1;
        for (order_ = 0; order_ < highestOrder_;) {
            const std::size_t k = order_++;
            const ReducedState<T>& last = terms_[k];
            T across = inflow_[k][0] - p.K * last[Across], upward = inflow_[k][1] - p.K * last[Upward];
            T torque = p.g * p.R * last[Across] - brake * last[Rate], u(0), v(0);
            for (std::size_t j = 0; j <= k; ++j) {
                const T omega = terms_[j][Rate];
                across = across + omega * terms_[k - j][Upward];
                upward = upward - omega * terms_[k - j][Across];
                if (caught) {
                    u = u + omega * inflow_[k - j][1];
                    v = v - omega * inflow_[k - j][0];
                }
            }
            T carried(0);
            for (std::size_t j = 0; j < k; ++j) {
                carried = carried + acceleration_[j] * terms_[k - j][Water];
            }
            acceleration_[k] = (torque - p.R * p.R * carried) * perInertia;

            const double share = 1 / static_cast<double>(order_), gain = k == 0 ? staying : 0;
            inflow_[order_] = {share * u, share * v};
            const ReducedState<T>& next = terms_[order_] = {share * last[Rate],
                                                            share * acceleration_[k],
                                                            share * across,
                                                            share * upward,
                                                            share * (gain - p.K * last[Water]),
                                                            share * (gain - p.K * last[Held]),
                                                            -share * p.K * last[Fading]};
            // One term alone may vanish by symmetry.
            sizeBefore =
                std::exchange(size, sizeOf(next[Rate]) + sizeOf(next[Water]) +
                                        momentWeight * (sizeOf(next[Across]) + sizeOf(next[Upward])) +
                                        fadingWeight * std::abs(valueOf(next[Fading])));
            if (order_ > 2 && power * sizeBefore < tolerance_ && power * wanted * size < tolerance_) {
                return wanted;
            }
            power *= wanted;
        }
        const auto order = static_cast<double>(order_);
        return std::min({std::pow(tolerance_ / size, 1 / order),
                         std::pow(tolerance_ / sizeBefore, 1 / (order - 1)), wanted});
    }

    [[nodiscard]] ReducedState<T> at(const T& elapsed) const {
        ReducedState<T> sum = terms_[order_];
        for (std::size_t k = order_; k-- > 0;) {
#pragma GCC unroll 8
            for (std::size_t i = 0; i < ReducedSize; ++i) {
                sum[i] = sum[i] * elapsed + terms_[k][i];
            }
        }
        return sum;
    }

    [[nodiscard]] double term(std::size_t k, ReducedVariable variable) const {
        return valueOf(terms_[k][variable]);
    }

    /// A variable and its rate.
    [[nodiscard]] std::pair<T, double> at(ReducedVariable variable, double elapsed) const {
        T sum = terms_[order_][variable];
        double rate = 0;
        for (std::size_t k = order_; k-- > 0;) {
            rate = rate * elapsed + valueOf(sum);
            sum = sum * elapsed + terms_[k][variable];
        }
        return {sum, rate};
    }

    /// What a variable, or its rate, cannot leave in so long.
    [[nodiscard]] Range bounds(ReducedVariable variable, double length, bool ofRate = false) const {
        const std::size_t first = ofRate ? 1 : 0;
        double fall = 0, rise = 0;
        for (std::size_t k = order_; k > first; --k) {
            const double next = term(k, variable) * (ofRate ? static_cast<double>(k) : 1);
            fall = length * std::min(fall + next, 0.0);
            rise = length * std::max(rise + next, 0.0);
        }
        return {term(first, variable) + fall, term(first, variable) + rise};
    }

    /// When a variable that moves one way reaches `level`, as it has by `length`. The slope of a dual tells
    /// how much later a neighbouring run does.
    [[nodiscard]] T timeOf(ReducedVariable variable, double level, double length, double reached) const {
        const double start = term(0, variable), way = reached > level ? 1 : -1;
        Range bracket{0, way * (level - start) > 0 ? length : 0};
        double time = bracket.high > 0 ? length * (level - start) / (reached - start) : 0;
        for (int round = 0;; ++round) {
            const auto [x, rate] = at(variable, time);
            const double excess = valueOf(x) - level;
            (way * excess > 0 ? bracket.high : bracket.low) = time;
            if (rate == 0) {
                return time;
            }
            // Newton's next correction would be about the square of this one.
            const double correction = excess / rate;
            if (correction * correction <= tolerance_ * length * length / 100) {
                return time - (x - level) * (1 / rate);
            }
            if (bracket.high == 0 || round == mostRounds) {
                return time - (x - valueOf(x)) * (1 / rate);
            }
            time = bracket.contains(time - correction) ? time - correction : bracket.middle();
        }
    }

private:
    static constexpr std::size_t mostTerms = 21;
    static constexpr int mostRounds = 60;

    double tolerance_;
    std::size_t highestOrder_, order_ = 0;
    std::array<ReducedState<T>, mostTerms> terms_{};
    std::array<std::array<T, 2>, mostTerms> inflow_{}; ///< u and v
    std::array<T, mostTerms> acceleration_{};
};

} // namespace chaoslab::wheel
