#include "core/studies/series/time_series.hpp"

namespace chaoslab {
namespace {

double averageOver(std::span<const double> values, const auto& term) {
    double sum = 0, count = 0;
    for (const double value : values) {
        if (!std::isnan(value)) {
            sum += term(value);
            ++count;
        }
    }
    return sum / count;
}

} // namespace

double meanOf(std::span<const double> values) {
    return averageOver(values, [](double value) { return value; });
}

double standardDeviationOf(std::span<const double> values) {
    const double mean = meanOf(values);
    return std::sqrt(averageOver(values, [mean](double value) { return (value - mean) * (value - mean); }));
}

double resolutionOf(std::vector<double> values) {
    constexpr std::size_t enough = 100'000;
    values.resize(std::min(values.size(), enough));
    std::erase_if(values, [](double value) { return std::isnan(value); });
    std::ranges::sort(values);
    std::vector<double> steps;
    for (std::size_t i = 1; i < values.size(); ++i) {
        if (const double step = values[i] - values[i - 1]; step > 1e-8 * (values.back() - values.front())) {
            steps.push_back(step);
        }
    }
    if (steps.size() < 2 || 2 * steps.size() > values.size()) { // values that seldom repeat show no lattice
        return 0;
    }
    const double least = std::ranges::min(steps);
    double multiples = 0;
    for (const double step : steps) {
        // Readings that were converted and then rounded lie only near their lattice.
        if (std::abs(std::remainder(step, least)) > 0.2 * least) {
            return 0;
        }
        multiples += std::round(step / least);
    }
    return (values.back() - values.front()) / multiples;
}

} // namespace chaoslab
