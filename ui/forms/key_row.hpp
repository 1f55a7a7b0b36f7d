#pragma once

#include "ui/forms/slider_mapping.hpp"
#include "ui/lab/lab.hpp"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QToolButton;
class QMenu;

namespace chaoslab::ui {

class FormSlider;
class ValueField;

/// One key in the form: its name, a slider and a field (or a chooser, or a switch), and a way back.
class KeyRow : public QWidget {
    Q_OBJECT

public:
    KeyRow(Lab& lab, const Key& key, QWidget* parent);

    /// The same key, whose unit or choices may have changed.
    void setKey(const Key& key);
    [[nodiscard]] const Key& key() const { return key_; }

    void showValues(const Values& values);

    /// For the back row: a value of more than five digits is shown with four.
    void roundForReading() { rounded_ = true; }

private:
    void buildLandmarks(QGridLayout& grid);
    void buildNumber(QGridLayout& grid);
    void buildChoice(QGridLayout& grid);
    void buildSwitch(QGridLayout& grid);
    void refresh();
    void showAccess(bool locked);
    void readField();
    void enter(const std::function<std::optional<double>(Warnings&)>& read);
    void enter(std::optional<double> value);
    void remark(const QString& text, bool isError);
    [[nodiscard]] std::optional<double> standardValue() const;

    Lab& lab_;
    Key key_;
    Handout handout_; ///< what the row was last set up for
    std::optional<double> value_;
    std::optional<double> standard_; ///< what the reset button goes back to
    std::optional<SliderMapping> mapping_;
    QLabel* name_ = nullptr;
    FormSlider* slider_ = nullptr;
    ValueField* field_ = nullptr;
    QComboBox* chooser_ = nullptr;
    QCheckBox* switch_ = nullptr;
    QLabel* withheld_ = nullptr; ///< in place of the slider of a locked value
    QToolButton* landmarks_ = nullptr;
    QToolButton* reset_;
    QLabel* remark_;
    bool rounded_ = false;
};

/// The name that a key has for exactly this value; empty if it has none.
QString landmarkName(const Key& key, double value);

/// An entry for each of the key's named values, which sets it.
void fillLandmarkMenu(QMenu& menu, Lab& lab, const Key& key);

} // namespace chaoslab::ui
