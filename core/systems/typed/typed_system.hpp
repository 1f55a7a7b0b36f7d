#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// The id of every typed system but those that ship with the program.
inline constexpr std::string_view typedSystemId = "custom";

/// The system that this text describes. Throws TextError.
SystemPointer typedSystem(const std::string& text);

/// The same, yet to be given its id by `sharedSystem`. `wording` turns its comments into labels.
System makeTypedSystem(const std::string& text, Text (*wording)(std::string_view comment));

} // namespace chaoslab
