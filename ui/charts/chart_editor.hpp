#pragma once

#include "ui/lab/lab.hpp"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace chaoslab::ui {

class SeriesTable;

/// Composes a chart of any channels, beside a preview of it on the open run.
class ChartEditor : public QDialog {
    Q_OBJECT

public:
    ChartEditor(Lab& lab, const ChartSpec& spec, QWidget* parent);

    /// The last valid one. While the controls hold another, the dialog cannot be accepted.
    [[nodiscard]] const ChartSpec& spec() const { return spec_; }

private:
    class Preview;

    struct Option {
        QCheckBox* box;
        bool ChartSpec::*flag;
    };

    QFormLayout* makeChannelForm();
    QFormLayout* makeStyleForm();
    [[nodiscard]] ChartSpec fromControls() const;
    [[nodiscard]] double spanFromField() const;
    void readControls();

    Lab& lab_;
    const ChartSpec original_;
    ChartSpec spec_;
    QLineEdit* title_ = nullptr;
    SeriesTable* table_ = nullptr;
    QLineEdit* span_ = nullptr;
    QComboBox* stroke_ = nullptr;
    std::vector<Option> options_;
    Preview* preview_;
    QLabel* problem_;
    QPushButton* okButton_ = nullptr;
};

} // namespace chaoslab::ui
