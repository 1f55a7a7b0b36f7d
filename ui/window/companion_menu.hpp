#pragma once

#include "ui/lab/lab.hpp"

#include <QMenu>

namespace chaoslab::ui {

/// Chooses what runs beside the main experiment.
class CompanionMenu : public QMenu {
    Q_OBJECT

public:
    CompanionMenu(Lab& lab, QWidget* parent);

private:
    void fill();
    void chooseFile();
    void askForRate();
    void runBeside(const Scenario& other, const std::string& title);
    void change(Shared<Companion> companion, const QString& name);

    Lab& lab_;
};

} // namespace chaoslab::ui
