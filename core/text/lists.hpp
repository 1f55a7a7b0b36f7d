#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace chaoslab {

/// What `make` gives for each item, in their order.
template <class Items, class Make>
auto transformed(const Items& items, Make make) {
    std::vector<std::decay_t<std::invoke_result_t<Make&, decltype(*items.begin())>>> made;
    made.reserve(items.size());
    std::ranges::transform(items, std::back_inserter(made), make);
    return made;
}

template <class Items>
std::vector<std::string> idsOf(const Items& items) {
    return transformed(items, [](const auto& item) { return std::string(item.id); });
}

} // namespace chaoslab
