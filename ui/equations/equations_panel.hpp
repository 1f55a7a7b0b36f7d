#pragma once

#include "ui/widgets/panel.hpp"

namespace chaoslab::ui {

class Lab;

/// The Equations dock.
class EquationsPanel : public Panel {
    Q_OBJECT

public:
    EquationsPanel(Lab& lab, QWidget* parent);
};

} // namespace chaoslab::ui
