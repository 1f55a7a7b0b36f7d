#pragma once

#include <QCoreApplication>

class QWidget;

namespace chaoslab {

class Help {
    Q_DECLARE_TR_FUNCTIONS(chaoslab::Help)

public:
    /// What the mouse does, and every key that the window's actions have.
    static void showControls(QWidget* window);

    static void showAbout(QWidget* window);
};

} // namespace chaoslab
