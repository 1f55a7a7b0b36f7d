#pragma once

#include <QLayout>
#include <QMainWindow>
#include <QScreen>

namespace chaoslab::ui {

/// QMainWindow::restoreState, around two ways in which that of Qt 6.4 frees a layout that it is still using.
inline bool restoreDockState(QMainWindow& window, const QByteArray& state) {
    // For a hidden window that is to fill the screen, Qt keeps the state and applies it again while it lays
    // the window out. So the window is given that size now, and passes for an ordinary one.
    const Qt::WindowStates asked = window.windowState();
    const bool willGrow = !window.isVisible() && (window.isMaximized() || window.isFullScreen());
    if (willGrow) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(window.screen()->availableSize());
    }
    // Qt ends by showing each tab bar. That would run the layout, which frees the list of them.
    window.layout()->setEnabled(false);
    const bool restored = window.restoreState(state);
    window.layout()->setEnabled(true);
    if (willGrow) {
        window.setWindowState(asked);
    }
    return restored;
}

} // namespace chaoslab::ui
