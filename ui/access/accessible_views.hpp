#pragma once

class QMainWindow;

namespace chaoslab::ui {

class Lab;

/// Tells assistive technology what the window's own views are and what they show.
void makeAccessible(QMainWindow& window, Lab& lab);

} // namespace chaoslab::ui
