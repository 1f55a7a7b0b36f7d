#pragma once

#include <QKeyEvent>

namespace chaoslab::ui {

/// A unit step on the screen the way an arrow key points; null for any other key.
inline QPointF arrowDirection(int key) {
    return {double((key == Qt::Key_Right) - (key == Qt::Key_Left)),
            double((key == Qt::Key_Down) - (key == Qt::Key_Up))};
}

/// Beside the letters, or on the keypad.
inline bool isEnterKey(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// Plus, minus and nought: closer, farther and back to the whole. On many keyboards plus shares a key with
/// "=".
inline bool isZoomKey(int key) {
    return key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus || key == Qt::Key_0;
}

/// Keeps the keys that pan and zoom a focused plot from the window's shortcuts. True if `event` was about
/// that.
inline bool claimPlotKey(QEvent& event) {
    if (event.type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(event);
    const bool pans = key.modifiers().testFlag(Qt::ShiftModifier) && !arrowDirection(key.key()).isNull();
    event.setAccepted(!key.modifiers().testFlag(Qt::ControlModifier) && (pans || isZoomKey(key.key())));
    return event.isAccepted();
}

/// Where Shift with an arrow pans to; null for any other key.
inline QPointF panDirection(const QKeyEvent& key) {
    return key.modifiers().testFlag(Qt::ShiftModifier) ? arrowDirection(key.key()) : QPointF();
}

} // namespace chaoslab::ui
