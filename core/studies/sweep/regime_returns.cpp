#include "core/studies/sweep/regime_returns.hpp"

#include <numeric>

namespace chaoslab {

double MotionReturns::mismatch(std::size_t i, std::size_t j) const {
    const double apart = states.distance(i, j, scales);
    if (!timed || i == 0 || j == 0) {
        return apart;
    }
    const std::vector<double>& times = states.times();
    const double meanGap = (times.back() - times.front()) / static_cast<double>(times.size() - 1);
    return std::max(apart, std::abs((times[i] - times[i - 1]) - (times[j] - times[j - 1])) / meanGap);
}

double MotionReturns::strayFrom(std::size_t length, std::size_t count, double enough) const {
    // Each is compared with its like in the last cycle, so that a slow drift adds up.
    const std::size_t last = states.size() - 1;
    double worst = 0;
    for (std::size_t back = length; back < count && worst < enough; ++back) {
        worst = std::max(worst, mismatch(last - back, last - back % length));
    }
    return worst;
}

std::optional<std::size_t> MotionReturns::bands() const {
    constexpr std::size_t most = 32;
    constexpr double narrow = 0.05;
    for (std::size_t length = 1; length <= std::min(most, states.size() / 4); ++length) {
        if (strayFrom(length, states.size(), narrow) < narrow) {
            return length;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> MotionReturns::cycle(double since, double tolerance) const {
    // A length that agrees by chance, or while a shorter cycle is still settling, is not so much better.
    constexpr double plainlyBetter = 100;
    const std::size_t count = states.size();
    const auto recent =
        static_cast<std::size_t>(states.times().end() - std::ranges::lower_bound(states.times(), since));
    double bestShorter = infinity;
    for (std::size_t length = 1; 2 * length < count; ++length) {
        const double worst = strayFrom(length, std::max(recent, 2 * length + 1), plainlyBetter * tolerance);
        if (worst < tolerance && plainlyBetter * worst < bestShorter) {
            return length;
        }
        bestShorter = std::min(bestShorter, worst);
    }
    return std::nullopt;
}

bool MotionReturns::recur() const {
    constexpr std::size_t tried = 8;
    const std::size_t count = states.size(), quarter = count / 4;
    const auto nearest = [&](std::size_t i, std::size_t first) {
        double least = infinity;
        for (std::size_t j = first; j < first + quarter; ++j) {
            least = j == i ? least : std::min(least, mismatch(i, j));
        }
        return least;
    };
    double toFirst = 0, toLast = 0;
    for (std::size_t i = count - std::min(tried, quarter); i < count; ++i) {
        toFirst += nearest(i, 1);
        toLast += nearest(i, count - quarter);
    }
    return toFirst < 5 * toLast;
}

std::size_t loopsIn(const StateSeries& orbit) {
    const std::size_t count = orbit.size();
    const std::vector<double> scales = orbit.scales();
    std::vector<double> correlation(count);
    const auto correlate = [&](std::vector<double> values) {
        const double mean = std::reduce(values.begin(), values.end()) / static_cast<double>(count);
        values.resize(2 * count);
        for (std::size_t i = 0; i < count; ++i) {
            values[count + i] = values[i] -= mean;
        }
        for (std::size_t lag = 0; lag < count; ++lag) {
            correlation[lag] +=
                std::transform_reduce(values.data(), values.data() + count, &values[lag], 0.0);
        }
    };
    for (std::size_t k = 0; k < scales.size(); ++k) {
        const std::optional<double> turn = orbit.variables()[k].turn;
        const bool winds = turn && orbit.swing(k) > 0.9 * *turn;
        std::vector<double> first, second;
        for (const double value : orbit.values(k)) {
            first.push_back(winds ? std::sin(2 * pi * value / *turn) / 2 : value / scales[k]);
            second.push_back(winds ? std::cos(2 * pi * value / *turn) / 2 : 0);
        }
        correlate(std::move(first));
        if (winds) {
            correlate(std::move(second));
        }
    }
    // A loop ends each time that the state, having lost its likeness to itself, regains half of it.
    std::size_t loops = 0;
    bool away = false;
    for (const double likeness : correlation) {
        loops += away && likeness > 0.5 * correlation.front() ? 1 : 0;
        away = likeness < (away ? 0.5 : 0.2) * correlation.front();
    }
    return std::max<std::size_t>(loops, 1);
}

} // namespace chaoslab
