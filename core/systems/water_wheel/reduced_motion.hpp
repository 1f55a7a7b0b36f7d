#pragma once

#include "core/systems/water_wheel/reduced_series.hpp"

namespace chaoslab::wheel {

/// Follows the reduced wheel from event to event, at a cost a step that is the same for any number of
/// buckets. No bucket may fill under a spray.
///
/// On duals it carries a tangent vector. The time of an event is a dual too, so the neighbouring run meets
/// each edge and brim at its own time, and that is all the saltation there is.
template <class T>
class ReducedMotion {
public:
    /// `whole` is a state of the whole wheel, and `mode` is what it settles in.
    ReducedMotion(const Parameters& p, const Mode& mode, std::span<const T> whole, double time,
                  double tolerance)
        : p_(p), mode_(mode), series_(tolerance), stored_(whole.begin() + WaterWheel::FirstMass, whole.end()),
          start_(time) {
        ReducedState<T> x{whole[WaterWheel::Theta] - zoneOrigin(), whole[WaterWheel::Omega]};
        x[Fading] = 1;
        const auto [sinTheta, cosTheta] = sinCos(whole[WaterWheel::Theta]);
        for (std::size_t k = 0; k < stored_.size(); ++k) {
            const auto [sinPhi, cosPhi] = bearing(k, sinTheta, cosTheta);
            x[Water] = x[Water] + stored_[k];
            x[Across] = x[Across] + stored_[k] * sinPhi;
            x[Upward] = x[Upward] + stored_[k] * cosPhi;
        }
        if (p_.tap == Tap::Spray) {
            addSmoothPart(x, whole[WaterWheel::Theta], -1, stored_);
        } else if (mode_.underJet) {
            x[Held] = stored_[*mode_.underJet];
        }
        takeStep(x);
    }

    [[nodiscard]] const Parameters& parameters() const { return p_; }

    /// As it was when the step began.
    [[nodiscard]] const Mode& mode() const { return mode_; }

    /// The step covers every time before this.
    [[nodiscard]] double stepEnd() const { return valueOf(start_) + valueOf(length_); }

    /// The logarithm of what the tangent vector has been divided by.
    [[nodiscard]] double logScale() const { return logScale_; }

    /// How fast the whole state changes as the step begins.
    [[nodiscard]] double speed() const {
        return std::max({std::abs(series_.term(1, Angle)), std::abs(series_.term(1, Rate)),
                         std::abs(series_.term(1, Water))});
    }

    void nextStep() {
        ReducedState<T> x = series_.at(length_);
        start_ = start_ + length_;
        countReversal(valueOf(x[Rate]), mode_);
        switch (ending_) {
        case Ending::Nothing:
            break;
        case Ending::Brim:
            x[Held] = p_.capacity;
            mode_.full[*mode_.underJet] = true;
            break;
        case Ending::EdgeBehind:
            crossEdge(-1, x);
            break;
        case Ending::EdgeAhead:
            crossEdge(1, x);
            break;
        }
        takeStep(x);
    }

    /// The state of the whole wheel at a time within the step.
    void wholeAt(double time, std::span<T> whole) const {
        const ReducedState<T> x = series_.at(time - start_);
        whole[WaterWheel::Theta] = zoneOrigin() + x[Angle];
        whole[WaterWheel::Omega] = x[Rate];
        const std::span masses = whole.subspan(WaterWheel::FirstMass);
        std::ranges::transform(stored_, masses.begin(), [&](const T& mass) { return mass * x[Fading]; });
        if (p_.tap == Tap::Spray) {
            addSmoothPart(x, whole[WaterWheel::Theta], 1, masses);
        } else if (mode_.underJet) {
            masses[*mode_.underJet] = x[Held];
        }
    }

private:
    enum class Ending : std::uint8_t { Nothing, Brim, EdgeBehind, EdgeAhead };

    [[nodiscard]] double zoneOrigin() const { return static_cast<double>(mode_.zone >> 1) * pitchOf(p_); }

    /// Of the angle.
    [[nodiscard]] Range zoneEdges() const {
        const std::int64_t zone = mode_.zone & 1;
        return p_.tap == Tap::Jet ? Range{zoneStart(p_, zone), zoneStart(p_, zone + 1)}
                                  : Range{-infinity, infinity};
    }

    [[nodiscard]] std::pair<T, T> bearing(std::size_t k, const T& sinTheta, const T& cosTheta) const {
        const Point offset = p_.offsets[k];
        return {sinTheta * offset.y + cosTheta * offset.x, cosTheta * offset.y - sinTheta * offset.x};
    }

    /// The pattern of water that the total and the moments describe. A spray feeds no other.
    void addSmoothPart(const ReducedState<T>& x, const T& theta, double times, std::span<T> masses) const {
        const auto [sinTheta, cosTheta] = sinCos(theta);
        const double share = times / static_cast<double>(masses.size());
        for (std::size_t k = 0; k < masses.size(); ++k) {
            const auto [sinPhi, cosPhi] = bearing(k, sinTheta, cosTheta);
            masses[k] = masses[k] + share * (x[Water] + 2.0 * (x[Across] * sinPhi + x[Upward] * cosPhi));
        }
    }

    void crossEdge(int way, ReducedState<T>& x) {
        if (const auto k = mode_.underJet) {
            stored_[*k] = x[Held] / x[Fading];
            mode_.full[*k] = false;
        }
        const bool noGaps = p_.w == pitchOf(p_);
        enterZone(p_, mode_, mode_.zone + way * (noGaps ? 2 : 1));
        x[Angle] = way > 0 ? zoneEdges().low : zoneEdges().high;
        x[Held] = mode_.underJet ? stored_[*mode_.underJet] * x[Fading] : T(0);
    }

    /// Keeps every number far from the subnormal ones, where arithmetic crawls, and from overflow. Returns
    /// the size of the tangent vector.
    double keepInRange(ReducedState<T>& x) {
        constexpr double small = 1e-20, negligible = 1e-100;
        const auto flush = [](T& number) {
            number = number - (std::abs(valueOf(number)) < negligible ? valueOf(number) : 0);
            if constexpr (!std::is_same_v<T, double>) {
                number.slope = std::abs(number.slope) < negligible ? 0 : number.slope;
            }
        };
        if (valueOf(x[Fading]) < small) {
            for (T& mass : stored_) {
                flush(mass = mass * x[Fading]);
            }
            x[Fading] = 1;
        }
        double size = std::abs(slopeOf(start_));
        for (T& number : x) {
            flush(number);
            size += std::abs(slopeOf(number));
        }
        if constexpr (!std::is_same_v<T, double>) {
            if (size > 0 && (size < small || size > 1 / small)) {
                for (const std::span<T> numbers :
                     {std::span<T>(x), std::span(stored_), std::span(&start_, 1)}) {
                    std::ranges::for_each(numbers, [size](T& number) { number.slope /= size; });
                }
                logScale_ += std::log(size);
                return 1;
            }
        }
        return size > 0 ? size : 1;
    }

    /// Whether the wheel reverses at most once in so long, and then meets no edge.
    [[nodiscard]] bool turnsWithin(Range edges, double length) const {
        edges.include(series_.term(0, Angle)); // rounding may have left it outside
        const Range angles = series_.bounds(Angle, length), rates = series_.bounds(Rate, length);
        return edges.contains(angles.low) && edges.contains(angles.high) &&
               (std::max(-rates.low, rates.high) < reversalThreshold ||
                !series_.bounds(Rate, length, true).contains(0));
    }

    void takeStep(ReducedState<T>& x) {
        // A wheel may turn back on an edge, or rest on one. A step of this length is taken without looking.
        constexpr double instant = 1e-7;
        constexpr double slowing = 1.15; // allowed for on the way to the next edge

        const double tangentSize = keepInRange(x), omega = valueOf(x[Rate]);
        const Range edges = zoneEdges();
        const double edge = omega > 0 ? edges.high : edges.low;
        const double untilEdge = omega == 0 ? infinity : slowing * (edge - valueOf(x[Angle])) / omega;
        double length =
            series_.expand(p_, mode_, x, tangentSize, std::clamp(untilEdge, instant, longestAdaptiveStep));
        if (!(length > shortestAdaptiveStep)) {
            throw divergedAt(valueOf(start_), Method::Taylor);
        }
        bool oneWay = false;
        while (!(oneWay = !series_.bounds(Rate, length).contains(0)) && !turnsWithin(edges, length) &&
               length > instant) {
            length *= 0.7;
        }

        // Without an event, both runs end the step at the same time.
        length_ = length - (start_ - valueOf(start_));
        ending_ = Ending::Nothing;
        if (oneWay && p_.tap == Tap::Jet) {
            if (const double angle = valueOf(series_.at(Angle, length).first); (angle - edge) * omega > 0) {
                length_ = series_.timeOf(Angle, edge, length, angle);
                ending_ = omega > 0 ? Ending::EdgeAhead : Ending::EdgeBehind;
            }
        }
        if (p_.tap == Tap::Jet && mode_.underJet && !mode_.full[*mode_.underJet] &&
            p_.Q > p_.K * p_.capacity) {
            if (const double held = valueOf(series_.at(Held, valueOf(length_)).first); held > p_.capacity) {
                length_ = series_.timeOf(Held, p_.capacity, valueOf(length_), held);
                ending_ = Ending::Brim;
            }
        }
    }

    Parameters p_;
    Mode mode_;
    ReducedSeries<T> series_;

    /// Times `Fading`, it is the water in each bucket that is not under the jet. Under a spray it is what the
    /// smooth part leaves over.
    std::vector<T> stored_;

    T start_, length_{}; ///< of the step
    Ending ending_ = Ending::Nothing;
    double logScale_ = 0;
};

} // namespace chaoslab::wheel
