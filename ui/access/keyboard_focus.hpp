#pragma once

class QMainWindow;

namespace chaoslab::ui {

// Qt's own order is that in which widgets were made, but panels and rows come and go. This one is read off
// the window as it stands: the bar at the top, then the panels column by column, then the bar at the bottom.

/// Where Tab leads; false if there is nowhere to go.
bool focusNextControl(QMainWindow& window, bool forwards);

/// To the main control of the next bar or panel, which comes out from behind its tab if need be.
void focusNextPanel(QMainWindow& window, bool forwards);

/// From now on, Tab or F6 puts a ring round whatever control has the focus, in every window, until the next
/// click. A second call does nothing.
void showKeyboardFocus();

} // namespace chaoslab::ui
