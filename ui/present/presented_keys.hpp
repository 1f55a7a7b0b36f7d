#pragma once

#include "core/run/scenario.hpp"

namespace chaoslab::ui {

inline constexpr std::size_t mostPresentedKeys = 6;

/// The keys that the view names. If it names none: three that act at once and may be changed, those that the
/// `original` document has set coming first.
std::vector<Key> presentedKeys(const Scenario& scenario, const Description& description,
                               const Values& original);

} // namespace chaoslab::ui
