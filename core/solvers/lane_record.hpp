#pragma once

#include <cstddef>

namespace chaoslab {

/// A view of one lane's state after each of a few steps.
struct LaneRecord {
    const double* numbers;
    std::size_t steps, variables, lanes;

    [[nodiscard]] double at(std::size_t step, std::size_t variable) const {
        return numbers[(step * variables + variable) * lanes];
    }
};

} // namespace chaoslab
