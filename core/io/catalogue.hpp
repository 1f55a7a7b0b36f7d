// The systems that ship with the program: the compiled ones, and the texts in resources/systems.
#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// What menus and the gallery say of a system. None of it needs the system to be built.
struct SystemListing {
    std::string id;
    Text name, summary;
    Text searchWords; ///< the textbook's words for what it shows
};

/// The compiled systems first, in the order of menus.
std::vector<SystemListing> listedSystems();

/// Systems that show one idea.
struct SystemGroup {
    Text title;
    std::vector<std::string> ids;
};

/// Each listed system is in one.
std::vector<SystemGroup> systemGroups();

/// Ignores letter case. A text is built when it is first wanted. Throws an InputError that suggests the
/// nearest id.
SystemPointer listedSystem(std::string_view id);

/// Whether this is the id of one of the texts.
bool isLibraryId(std::string_view id);

/// The listed system that has exactly this text, or else the typed one. Throws TextError.
SystemPointer systemWithText(const std::string& text);

} // namespace chaoslab
