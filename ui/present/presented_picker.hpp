#pragma once

#include "ui/lab/lab.hpp"

#include <QDialog>

class QListWidget;

namespace chaoslab::ui {

/// Asks which charts and sliders stay on display while presenting, and puts the answer into the document.
class PresentedPicker : public QDialog {
    Q_OBJECT

public:
    PresentedPicker(Lab& lab, QWidget* window);

    void accept() override;

private:
    void listKeys();
    void limitKeys();

    Lab& lab_;
    QListWidget* charts_;
    QListWidget* keys_;
};

} // namespace chaoslab::ui
