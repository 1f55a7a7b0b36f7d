#pragma once

#include <QCoreApplication>

class QMainWindow;
class QWidget;

namespace chaoslab::ui {

class Docks;
class Lab;
class StudyTabs;

class Help {
    Q_DECLARE_TR_FUNCTIONS(chaoslab::ui::Help)

public:
    /// The manual's page about what the user is doing; empty if none suits better than another.
    static QString topic(const Lab& lab, const Docks& docks, const StudyTabs& studies);

    /// What the mouse does, and every key that the window's actions have.
    static void showControls(QMainWindow* window);

    static void showAbout(QWidget* window);
};

} // namespace chaoslab::ui
