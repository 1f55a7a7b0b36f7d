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

} // namespace chaoslab::ui
