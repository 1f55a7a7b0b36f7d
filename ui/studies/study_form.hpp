#pragma once

#include "core/model/system.hpp"

#include <QScrollArea>

#include <functional>

class QBoxLayout;
class QLabel;

namespace chaoslab::ui {

class Lab;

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
    using Options = std::vector<std::pair<std::string, QString>>; ///< ids, and what is shown for them
    using Choose = std::function<void(const std::string& id)>;
    using Enter = std::function<void(std::optional<double> value)>;

    void rebuild();
    void addSettings(SweepStudy& sweep);
    void addSettings(SectionStudy& section);
    void addVariation(SweepStudy& sweep, std::size_t index);
    void addTiming();

    void beginRow();
    void stackTightRows();
    void addToRow(const char* name, const QString& caption, QWidget* control);
    void addChoice(const char* name, const QString& caption, const Options& options,
                   const std::string& chosen, const Choose& choose);
    void addChannel(const char* name, const QString& caption, std::string& channel);

    /// A field with a `whenEmpty` text may be left empty.
    void addNumber(const char* name, Key key, std::optional<double> value, const Enter& enter,
                   const QString& whenEmpty = {});

    /// Passes the draft on if it is valid. Returns what is wrong with it otherwise.
    QString submit();
    void showProblem(std::size_t row, const QString& problem);

    Lab& lab_;
    const System& system_;
    Study accepted_;
    Study draft_; ///< differs while the fields do not go together
    Description description_;
    QBoxLayout* rows_ = nullptr;
    QBoxLayout* row_ = nullptr;
    std::vector<QLabel*> problems_; ///< one below each row
};

} // namespace chaoslab::ui
