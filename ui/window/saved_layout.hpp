#pragma once

namespace chaoslab::ui {

class MainWindow;

/// Gives the window the size and layout that it had when it last closed, as far as its screen allows, and
/// saves them when it closes.
void rememberLayout(MainWindow& window);

} // namespace chaoslab::ui
