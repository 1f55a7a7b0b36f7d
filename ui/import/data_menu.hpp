#pragma once

class QMainWindow;

namespace chaoslab {

class Lab;

/// Appends the menu for measurements to the window's bar, and lets the window take tables that are dropped on
/// it.
void addDataMenu(Lab& lab, QMainWindow& window);

} // namespace chaoslab
