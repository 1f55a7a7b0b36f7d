#pragma once

#include "core/run/scenario.hpp"

// What a scenario's handout allows the window to show and to change. The file itself keeps no secret.

namespace chaoslab {

/// Stands where a hidden value would.
inline constexpr const char* hiddenMark = "?";

/// Starting values and choices cannot be hidden: the scene shows them.
bool canBeHidden(const Key& key);

bool isKeyHidden(const Handout& handout, std::string_view id);

/// A hidden value is locked too.
bool isKeyLocked(const Handout& handout, std::string_view id);

/// A value that becomes hidden holds from the start, or there would be two to find: on the page on display
/// it is the one at `time`, and on a lesson's other pages the last. Throws InputError if a run cannot start
/// so.
Scenario withHandout(Scenario scenario, Handout handout, double time);

/// Throws InputError if the key is locked.
void checkUnlocked(const Handout& handout, const Key& key);

/// Whether dragging this handle would change a locked value.
bool isHandleLocked(const Scenario& scenario, const Moment& moment, std::size_t handle);

/// As Key::shownText, or the mark.
std::string shownUnlessHidden(const Handout& handout, const Key& key, double value, AngleUnit angles);

Values withoutHidden(const Handout& handout, Values values);

/// With NaN for each hidden value, so that whatever is computed from one is unknown too.
Values withHiddenUnknown(const Handout& handout, Values values);

} // namespace chaoslab
