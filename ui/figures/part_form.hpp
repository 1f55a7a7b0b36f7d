#pragma once

#include "core/model/figure_spec.hpp"

#include <QDialog>

#include <functional>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace chaoslab::ui {

/// A small dialog for one part of a figure. What is typed is checked at once, and takes effect on OK.
class PartForm : public QDialog {
    Q_OBJECT

public:
    using Change = std::function<void(FigureSpec&)>;

    PartForm(const QString& title, QWidget* parent);

    QLineEdit* addText(const QString& label, const QString& text, const QString& placeholder = {});
    QComboBox* addChoice(const QString& label, const QStringList& choices, int chosen);
    QCheckBox* addCheck(const QString& label, bool on);
    void addHint(const QString& text);

    /// A button that makes this change instead, and closes the form.
    void addAlternative(const QString& label, const Change& change);

    /// `change` reads the controls, and throws InputError if they will not do. It is tried on `spec`.
    void setChange(const FigureSpec& spec, Change change);

    void accept() override;

signals:
    void chosen(const chaoslab::ui::PartForm::Change& change);

private:
    bool review();

    QFormLayout* form_;
    QLabel* problem_;
    QDialogButtonBox* buttons_;
    FigureSpec spec_;
    Change change_;
};

} // namespace chaoslab::ui
