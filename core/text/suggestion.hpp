#pragma once

#include "core/text/errors.hpp"

#include <optional>

namespace chaoslab {

/// The one of `known` that `typed` is probably a misspelling of.
std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> known);

/// Refuses an unknown name: `complaint` gets the name as %1, and is followed by the nearest known one, or
/// else by the list.
InputError unknownName(const Text& complaint, std::string_view typed, std::span<const std::string> known);

/// The `id` of each item, for the two functions above.
template <class Items>
std::vector<std::string> idsOf(const Items& items) {
    std::vector<std::string> ids;
    ids.reserve(items.size());
    for (const auto& item : items) {
        ids.emplace_back(item.id);
    }
    return ids;
}

} // namespace chaoslab
