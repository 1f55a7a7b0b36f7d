#pragma once

#include "core/run/scenario.hpp"

#include <QDialog>

namespace chaoslab::ui {

/// Takes an estimate of each hidden value, and says how close it is.
class EstimateDialog : public QDialog {
    Q_OBJECT

public:
    EstimateDialog(const Description& description, const Values& values, const Handout& handout,
                   AngleUnit angles, QWidget* parent);
};

} // namespace chaoslab::ui
