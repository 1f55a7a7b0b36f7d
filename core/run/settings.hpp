#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// A key and a value as the user wrote them.
struct Setting {
    std::string key;
    std::string text;
};

/// Splits "KEY=VALUE". Throws InputError.
Setting splitSetting(std::string_view assignment);

/// Reads settings whose keys are all in `description`. Of two for one key, the later wins.
Values parseSettings(const Description& description, std::span<const Setting> settings, Warnings* warnings);

/// The same for settings that may also change the structure of a run that now has `base`. Their order does
/// not matter: `m12` is understood even if `buckets=12` comes after it.
Values parseSettings(const System& system, const Values& base, std::span<const Setting> settings,
                     Warnings* warnings);

/// `base` with `changes`, a default for every key that has no value, and nothing for keys that have ceased
/// to exist.
Values completedValues(const System& system, const Values& base, const Values& changes);

} // namespace chaoslab
