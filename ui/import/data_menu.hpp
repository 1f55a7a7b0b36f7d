#pragma once

class QMainWindow;

namespace chaoslab::ui {

class Importer;
class Lab;

/// Appends the menu for measurements to the window's bar, and lets the window take tables that are dropped on
/// it.
Importer& addDataMenu(Lab& lab, QMainWindow& window);

} // namespace chaoslab::ui
