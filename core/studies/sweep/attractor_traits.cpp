#include "core/studies/sweep/attractor_traits.hpp"

namespace chaoslab {
namespace {

/// The share of a variable's swing by which the moments of two runs on one attractor may differ.
constexpr double momentsWithin = 3e-3;

/// The same for a rest, as a share of the size of the state.
constexpr double restWithin = 1e-4;

void addVariable(std::vector<double>& traits, const MotionVariable& variable, VariableMoments moments,
                 VariableMoments reach) {
    traits.push_back(static_cast<double>(variable.channel));
    for (std::size_t which = 0; which < moments.size(); ++which) {
        traits.insert(traits.end(), {moments[which] - reach[which], moments[which] + reach[which]});
    }
}

/// What the moments of a variable are measured against, if its values are measured against `scale`.
double momentScale(const MotionVariable& variable, double scale) {
    return variable.turn ? std::min(2 * pi * scale / *variable.turn, 2.0) : scale;
}

/// Eighth `n` of a run, from 0.
Range eighth(int n) {
    return {n / 8.0, (n + 1) / 8.0};
}

} // namespace

std::vector<double> traitsOfPoint(AttractorKind kind, std::span<const MotionVariable> variables,
                                  std::span<const double> channels, double size) {
    std::vector<double> traits{static_cast<double>(kind), 0};
    for (const MotionVariable& variable : variables) {
        const double value = channels[variable.channel];
        if (variable.turn) {
            const double angle = 2 * pi * value / *variable.turn;
            addVariable(traits, variable, {std::sin(angle), std::cos(angle)}, {restWithin, restWithin});
        } else {
            addVariable(traits, variable, {value, 0}, {restWithin * (size + std::abs(value)), 0});
        }
    }
    return traits;
}

std::vector<double> traitsOfApproach(const StateSeries& samples, double size) {
    // The approach to a small cycle looks alike at first, but it slows down.
    const auto fall = [&](int from, int to) {
        return std::log(samples.widestSwing(eighth(from)) / samples.widestSwing(eighth(to)));
    };
    if (samples.size() < 64 || !(fall(4, 7) > 1) || !Range{0.9, 1.3}.contains(fall(6, 7) / fall(4, 5))) {
        return {};
    }
    std::vector<double> traits{static_cast<double>(AttractorKind::Rest), 0};
    for (std::size_t k = 0; k < samples.variables().size(); ++k) {
        const MotionVariable& variable = samples.variables()[k];
        const VariableMoments before = samples.moments(k, eighth(6), Weights::Tapered),
                              last = samples.moments(k, eighth(7), Weights::Tapered);
        const double scale = variable.turn ? 1 : size + std::abs(last[0]);
        const double swing = momentScale(variable, samples.swing(k, eighth(7)));
        if (swing > 0.2 * scale) {
            return {};
        }
        // At that rate, what is left of the way is less than three times the last stretch.
        const double reach = restWithin * scale + 0.1 * swing + 3 * std::abs(last[0] - before[0]);
        addVariable(traits, variable, {last[0], variable.turn ? last[1] : 0},
                    {reach, variable.turn ? reach + 3 * std::abs(last[1] - before[1]) : 0});
    }
    return traits;
}

std::vector<double> traitsOfCycle(AttractorKind kind, const StateSeries& orbit, std::size_t period) {
    std::vector<double> traits{static_cast<double>(kind), static_cast<double>(period)};
    const std::vector<double> scales = orbit.scales();
    for (std::size_t k = 0; k < scales.size(); ++k) {
        const double reach = momentsWithin * momentScale(orbit.variables()[k], scales[k]);
        addVariable(traits, orbit.variables()[k], orbit.moments(k, StateSeries::whole, Weights::Even),
                    {reach, reach, reach});
    }
    return traits;
}

std::vector<double> traitsOfWandering(const StateSeries& samples) {
    constexpr int batches = 8;
    constexpr double standardErrors = 4;
    std::vector<double> traits{static_cast<double>(AttractorKind::Chaos), 0};
    const std::vector<double> scales = samples.scales({0.5, 1});
    for (std::size_t k = 0; k < scales.size(); ++k) {
        std::array<VariableMoments, batches> parts{};
        VariableMoments mean{}, reach{};
        for (int batch = 0; batch < batches; ++batch) {
            const Range part = eighth(batch);
            parts[batch] = samples.moments(k, {(1 + part.low) / 2, (1 + part.high) / 2}, Weights::Tapered);
        }
        for (std::size_t which = 0; which < mean.size(); ++which) {
            double squares = 0;
            for (const VariableMoments& part : parts) {
                mean[which] += part[which] / batches;
            }
            for (const VariableMoments& part : parts) {
                squares += std::pow(part[which] - mean[which], 2);
            }
            reach[which] = standardErrors * std::sqrt(squares / (batches * (batches - 1))) +
                           momentsWithin * momentScale(samples.variables()[k], scales[k]);
        }
        addVariable(traits, samples.variables()[k], mean, reach);
    }
    return traits;
}

} // namespace chaoslab
