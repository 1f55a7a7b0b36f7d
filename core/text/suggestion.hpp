#pragma once

#include "core/text/errors.hpp"
#include "core/text/lists.hpp"

#include <optional>

namespace chaoslab {

/// The one of `known` that `typed` is probably a misspelling of.
std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> known);

/// Refuses an unknown name: `complaint` gets the name as %1, and is followed by the nearest known one, or
/// else by the list.
InputError unknownName(const Text& complaint, std::string_view typed, std::span<const std::string> known);

} // namespace chaoslab
