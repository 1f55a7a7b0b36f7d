#pragma once

#include "core/studies/study_field.hpp"

#include <QScrollArea>

class QBoxLayout;
class QLabel;

namespace chaoslab::ui {

class Lab;
class ValueField;

/// A study's settings. A valid change is passed on at once, and a bad one is explained below its row.
class StudyForm : public QScrollArea {
    Q_OBJECT

public:
    StudyForm(Lab& lab, const System& system, Study study);

    void setStudy(const Study& study);

signals:
    void edited(const chaoslab::Study& study);
    void presentValuesRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Row {
        QBoxLayout* fields;
        QLabel* problem;
    };

    void rebuild();
    void addControls(const StudySettings& settings);
    void addMore(const StudySettings& settings);
    void beginRow();
    void stackTightRows();
    void addToRow(const StudySetting& setting, const QString& caption, QWidget* control);
    void addControl(const StudySetting& setting, const WordValue& word);
    void addControl(const StudySetting& setting, const NumberValue& number);
    void addControl(const StudySetting& setting, const TextValue& text);
    void addControl(const StudySetting& setting, const SwitchValue& value);
    void addEntry(const StudySetting& setting, const QString& caption, const QString& shown,
                  const std::function<void(const QString&, Warnings*)>& read);
    void markOnly(const ValueField& field, const QString& problem);

    /// Passes the draft on after a change of this setting, if it is valid. Returns what is wrong otherwise.
    QString submit(const StudySetting& changed);
    void showProblem(std::size_t row, const QString& problem);

    Lab& lab_;
    const System& system_;
    Study accepted_;
    Study draft_;                     ///< differs while the fields do not go together
    Shared<Measurement> measurement_; ///< the document's, as the form offers it
    Description description_;
    std::optional<bool> moreOpen_; ///< unset until it has been opened or closed
    QBoxLayout* column_ = nullptr;
    std::vector<Row> rows_;
    std::vector<QWidget*> controls_;
};

} // namespace chaoslab::ui
