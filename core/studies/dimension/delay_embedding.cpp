#include "core/studies/dimension/delay_embedding.hpp"

#include <cstdint>

namespace chaoslab {
namespace {

/// By the cubic through the four nearest samples. Needs one before `place` and two after it.
double valueBetweenSamples(std::span<const double> values, double place) {
    const auto i = static_cast<std::size_t>(place);
    const double u = place - static_cast<double>(i);
    return (u + 1) * (u - 2) * ((u - 1) * values[i] - u * values[i + 1]) / 2 +
           u * (u - 1) * ((u + 1) * values[i + 2] - (u - 2) * values[i - 1]) / 6;
}

} // namespace

std::size_t decorrelationLag(std::span<const double> values) {
    // The mean square of a change is twice the variance times one minus the autocorrelation.
    const double enough = 2 * std::pow(standardDeviationOf(values), 2) / std::numbers::e;
    const std::size_t stride = (values.size() / 20'000) | 1U;
    std::size_t lag = 1;
    for (; lag < values.size() / 10; lag += 1 + lag / 50) {
        std::vector<double> squares;
        for (std::size_t i = 0; i + lag < values.size(); i += stride) {
            squares.push_back(std::pow(values[i + lag] - values[i], 2));
        }
        if (meanOf(squares) >= enough) {
            break;
        }
    }
    return lag;
}

DelayEmbedding embedByDelays(const TimeSeries& series, double lag, std::size_t dimensions, bool smooth,
                             std::size_t most) {
    const std::span<const double> values = series.values;
    const double margin = smooth ? 2 : 0;
    const double starts =
        static_cast<double>(values.size()) - static_cast<double>(dimensions - 1) * lag - 2 * margin;
    const double count = std::min(starts, static_cast<double>(most));
    DelayEmbedding embedding{dimensions};
    std::vector<double> point(dimensions);
    for (std::size_t i = 0; static_cast<double>(i + 1) <= count; ++i) {
        // Evenly spaced points could keep step with a cycle, and see only a few places on it. So each lies
        // somewhere within its share of the series, by a hash of its number (Knuth's multiplier, twice).
        std::uint32_t hash = static_cast<std::uint32_t>(i) * 2654435761U;
        hash = (hash ^ (hash >> 15U)) * 2654435761U;
        const double start = margin + (static_cast<double>(i) + std::ldexp(hash, -32)) * starts / count;
        for (std::size_t k = 0; k < dimensions; ++k) {
            const double place = start + static_cast<double>(k) * lag;
            point[k] = smooth ? valueBetweenSamples(values, place) : values[static_cast<std::size_t>(place)];
        }
        if (std::ranges::none_of(point, [](double value) { return std::isnan(value); })) {
            embedding.times.push_back(start * series.interval);
            embedding.coordinates.insert(embedding.coordinates.end(), point.begin(), point.end());
        }
    }
    return embedding;
}

} // namespace chaoslab
