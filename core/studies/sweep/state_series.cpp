#include "core/studies/sweep/state_series.hpp"

#include <numeric>

namespace chaoslab {

void StateSeries::add(double time, std::span<const double> channels) {
    times_.push_back(time);
    for (std::size_t k = 0; k < variables_.size(); ++k) {
        columns_[k].push_back(channels[variables_[k].channel]);
    }
}

std::span<const double> StateSeries::values(std::size_t k, Range part) const {
    const auto last = static_cast<double>(size() - 1);
    const auto from = static_cast<std::size_t>(part.low * last),
               to = static_cast<std::size_t>(std::ceil(part.high * last));
    return std::span(columns_[k]).subspan(from, to - from + 1);
}

double StateSeries::swing(std::size_t k, Range part) const {
    Range range;
    for (const double value : values(k, part)) {
        range.include(value);
    }
    return std::clamp(range.length(), 0.0, variables_[k].turn.value_or(infinity));
}

std::size_t StateSeries::widest(Range part) const {
    std::pair<double, std::size_t> best;
    for (std::size_t k = 0; k < variables_.size(); ++k) {
        best = std::max(best, {swing(k, part), k});
    }
    return best.second;
}

std::vector<double> StateSeries::scales(Range part) const {
    std::vector<double> swings(variables_.size());
    for (std::size_t k = 0; k < swings.size(); ++k) {
        swings[k] = swing(k, part);
    }
    // A variable that comes to rest beside others that swing would never agree with itself.
    const double least = std::max(0.01 * std::ranges::max(swings), std::numeric_limits<double>::min());
    std::ranges::replace_if(
        swings, [least](double each) { return each < least; }, least);
    return swings;
}

VariableMoments StateSeries::moments(std::size_t k, Range part, Weights weights) const {
    const std::span<const double> all = values(k, part);
    const std::optional<double> turn = variables_[k].turn;
    double total = 0, first = 0, second = 0, third = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const double place = (static_cast<double>(i) + 0.5) / static_cast<double>(all.size());
        const double bump = place * (1 - place);
        const double weight = weights == Weights::Tapered ? bump * bump * bump : 1;
        const double offset = all[i] - all.back();
        total += weight;
        const double odd = turn ? std::sin(2 * pi * all[i] / *turn) : offset;
        const double even = turn ? std::cos(2 * pi * all[i] / *turn) : offset * offset;
        first += weight * odd;
        second += weight * even;
        third += weight * odd * even;
    }
    first /= total;
    second /= total;
    third /= total;
    if (turn) {
        return {first, second, 2 * third};
    }
    const double variance = std::max(second - first * first, 0.0);
    const double cubes = third - first * (3 * variance + first * first);
    return {all.back() + first, std::sqrt(variance), variance > 0 ? cubes / (3 * variance) : 0};
}

std::size_t StateSeries::swingCount() const {
    std::size_t most = 0;
    for (const std::vector<double>& column : columns_) {
        const double mean = std::reduce(column.begin(), column.end()) / static_cast<double>(size());
        std::size_t count = 0;
        for (std::size_t i = 1; i < size(); ++i) {
            count += column[i - 1] < mean && column[i] >= mean ? 1 : 0;
        }
        most = std::max(most, count);
    }
    return most;
}

double StateSeries::distance(std::size_t i, std::size_t j, std::span<const double> scales) const {
    double worst = 0;
    for (std::size_t k = 0; k < variables_.size(); ++k) {
        const double difference = columns_[k][i] - columns_[k][j];
        const std::optional<double> turn = variables_[k].turn;
        worst = std::max(worst, std::abs(turn ? std::remainder(difference, *turn) : difference) / scales[k]);
    }
    return worst;
}

} // namespace chaoslab
