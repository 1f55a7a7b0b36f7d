#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// Every system, in the order in which menus list them.
std::span<const System* const> allSystems();

/// Ignores letter case. Throws an InputError that suggests the nearest id.
const System& systemNamed(std::string_view id);

} // namespace chaoslab
