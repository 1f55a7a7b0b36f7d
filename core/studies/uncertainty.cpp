#include "core/studies/uncertainty.hpp"

#include <array>
#include <utility>

namespace chaoslab {
namespace {

/// A running total leaves its chord by a random walk, plus a swing that does not grow with time.
struct Wandering {
    double walk;  ///< the variance that the walk reaches over the whole curve
    double swing; ///< the variance of the rest
};

/// The walk's strength is the power of the rate at the lowest frequencies, taken with sine tapers. They
/// vanish at both ends, so the swing hardly leaks into them, as it would into the means of blocks.
Wandering wanderingOf(std::span<const Point> curve) {
    constexpr std::size_t mostTapers = 16; // more are steadier, but reach into the motion's own frequencies
    const std::size_t tapers = std::clamp<std::size_t>(curve.size() / 2, 2, mostTapers);
    const Point whole = curve.back() - curve.front();
    std::array<double, mostTapers> amplitudes{};
    double offset = 0, meanOffset = 0, meanSquare = 0; // from the chord
    for (std::size_t i = 1; i < curve.size(); ++i) {
        const Point leg = curve[i] - curve[i - 1];
        const double share = leg.x / whole.x, gain = leg.y - share * whole.y;
        offset += gain;
        meanOffset += share * offset;
        meanSquare += share * offset * offset;
        const double phase = pi * ((curve[i].x - curve.front().x) / whole.x - share / 2);
        const double twiceCosine = 2 * std::cos(phase);
        double sine = std::sin(phase), lower = 0;
        for (std::size_t k = 0; k < tapers; ++k) {
            amplitudes[k] += gain * sine;
            lower = std::exchange(sine, twiceCosine * sine - lower);
        }
    }
    double power = 0, slowVariance = 0;
    for (std::size_t k = 0; k < tapers; ++k) {
        power += 2 * amplitudes[k] * amplitudes[k];
        slowVariance += 2 * std::pow(amplitudes[k] / (pi * static_cast<double>(k + 1)), 2);
    }
    // The chord has taken one degree of freedom.
    return {power / static_cast<double>(tapers - 1),
            std::max(0.0, meanSquare - meanOffset * meanOffset - slowVariance)};
}

} // namespace

double uncertaintyOfExponent(GrowthCurve curve) {
    if (curve.size() < 3) {
        return missing;
    }
    constexpr double fitting = 1.2; // the variance of a line's slope through a random walk, over the chord's
    const double scatter = std::sqrt(fitting * wanderingOf(curve).walk) / (curve.back().x - curve.front().x);
    // In regular motion an error grows in proportion to time, and all of the slope that this gives is bias.
    const double exponent = exponentOf(curve);
    return exponent > 0 && !isChaotic(curve) ? std::hypot(scatter, exponent) : scatter;
}

double uncertaintyOfMean(std::span<const Point> integral) {
    if (integral.size() < 3) {
        return missing;
    }
    // Each end cuts the swing short. In a periodic motion there is no other error.
    const auto [walk, swing] = wanderingOf(integral);
    return std::sqrt(walk + 2 * swing) / (integral.back().x - integral.front().x);
}

} // namespace chaoslab
