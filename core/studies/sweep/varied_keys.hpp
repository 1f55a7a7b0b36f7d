#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// A key that a study can vary: one of the description's, or `energy`, which chooses a surface of starts in a
/// system that has such surfaces and no key of that name. Throws InputError.
Key variedKey(const System& system, const Description& description, std::string_view id);

} // namespace chaoslab
