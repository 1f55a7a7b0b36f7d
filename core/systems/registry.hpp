#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// Every system, in the order in which menus list them.
std::span<const System* const> allSystems();

/// Ignores letter case. Throws an InputError that suggests the nearest id.
const System& systemNamed(std::string_view id);

/// Lists one more system, until it is unregistered. No other thread may be using the list during either call.
void registerSystem(const System& system);
void unregisterSystem(const System& system);

} // namespace chaoslab
