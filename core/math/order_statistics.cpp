#include "core/math/order_statistics.hpp"

#include <algorithm>

namespace chaoslab {

Range extentOf(std::span<const double> values) {
    Range extent;
    std::ranges::for_each(values, [&](double value) { extent.include(value); });
    return extent;
}

double medianOf(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty()) {
        return missing;
    }
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

double usualStep(std::span<const double> values) {
    std::vector<double> steps;
    double last = missing;
    for (const double value : values) {
        if (value > last) {
            steps.push_back(value - last);
        }
        last = std::isnan(value) ? last : value;
    }
    return medianOf(std::move(steps));
}

} // namespace chaoslab
