#pragma once

#include <QCoreApplication>

class QWidget;

namespace chaoslab::ui {

class Lab;
class MainWindow;

class Help {
    Q_DECLARE_TR_FUNCTIONS(chaoslab::ui::Help)

public:
    /// At the page about what the user is doing.
    static void showManual(Lab& lab, MainWindow& window);

    /// What the mouse does, and every key that the window's actions have.
    static void showControls(QWidget* window);

    static void showAbout(QWidget* window);
};

} // namespace chaoslab::ui
