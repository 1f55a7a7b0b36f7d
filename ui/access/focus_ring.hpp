#pragma once

namespace chaoslab::ui {

/// From now on, Tab or F6 puts a ring round whatever control has the focus, in every window, until the next
/// click. A second call does nothing.
void showKeyboardFocus();

} // namespace chaoslab::ui
