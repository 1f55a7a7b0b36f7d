#pragma once

#include "core/run/class_handouts.hpp"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace chaoslab::ui {

class NumberField;

/// Asks for a class and for the ranges of the hidden values, and writes a copy for each student.
class ClassDialog : public QDialog {
    Q_OBJECT

public:
    ClassDialog(Scenario handout, QWidget* parent);

    void accept() override;

signals:
    void written(const QString& plainText);

private:
    /// Nothing while an entry is bad.
    [[nodiscard]] std::optional<ClassPlan> plan() const;

    Scenario handout_;
    QPlainTextEdit* names_;
    NumberField *count_, *seed_;
    std::vector<std::array<NumberField*, 2>> ranges_;
    QLabel* problem_;
};

} // namespace chaoslab::ui
