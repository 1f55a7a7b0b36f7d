#pragma once

#include "ui/lab/lab.hpp"

#include <QCoreApplication>

class QMenu;

namespace chaoslab::ui {

class AppearanceMenus {
    Q_DECLARE_TR_FUNCTIONS(chaoslab::ui::AppearanceMenus)

public:
    /// Submenus for the unit of angles, the theme and the text size.
    static void addTo(QMenu& menu, Lab& lab);
};

} // namespace chaoslab::ui
