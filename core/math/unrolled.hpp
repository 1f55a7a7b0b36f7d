#pragma once

#include <type_traits>
#include <utility>

namespace chaoslab {

/// A loop that is sure to be unrolled, so that the numbers it visits can live in registers. Each index is a
/// std::integral_constant.
template <std::size_t Count, class Action>
void unrolled(const Action& action) {
    [&]<std::size_t... I>(std::index_sequence<I...> /*indices*/) {
        (action(std::integral_constant<std::size_t, I>()), ...);
    }(std::make_index_sequence<Count>());
}

} // namespace chaoslab
