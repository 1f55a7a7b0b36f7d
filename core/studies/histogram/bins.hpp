#pragma once

#include <optional>
#include <span>
#include <vector>

namespace chaoslab {

/// Bins of one width. Each holds its lower edge, and the last one its upper edge too.
struct Bins {
    std::vector<double> edges; ///< one more than there are counts
    std::vector<double> counts;
};

/// With a `count`, the bins reach from the least value to the greatest. Without one they have round edges, or
/// hold equally many of the steps in which the values come. Values that all lie within `blur` of each other
/// count as one, in the middle of its bin. There must be at least one.
Bins binsOf(std::span<const double> values, std::optional<std::size_t> count, double blur);

} // namespace chaoslab
