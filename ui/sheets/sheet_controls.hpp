#pragma once

#include "ui/lab/lab.hpp"

#include <QWidget>

class QComboBox;
class QListWidget;
class QMenu;
class QPushButton;

namespace chaoslab::ui {

class NumberField;

/// The panels of one of the document's sheets, its columns and its time. Each change is a step of undo.
class SheetControls : public QWidget {
    Q_OBJECT

public:
    /// The run goes to the sheet's time.
    SheetControls(Lab& lab, std::size_t sheet);

    /// Throws InputError if the sheet is full.
    static void addPanel(Lab& lab, std::size_t sheet, const SheetPanel& panel);

private:
    [[nodiscard]] const Sheet& sheet() const { return lab_.scenario().sheets.at(index_); }
    void change(const std::function<void(Sheet&)>& edit);
    void fillAddMenu(QMenu& menu);
    void moveChosen(int by);
    void showSheet();

    Lab& lab_;
    std::size_t index_;
    QListWidget* panels_;
    QComboBox* columns_;
    NumberField* time_;
    QWidget* timeLabel_ = nullptr;
    QPushButton *add_, *remove_, *earlier_, *later_;
};

} // namespace chaoslab::ui
