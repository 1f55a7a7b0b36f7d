#pragma once

#include "core/run/lesson.hpp"
#include "ui/lab/lab.hpp"

#include <QScrollArea>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;
class QToolButton;

namespace chaoslab::ui {

/// Writes the open step of a lesson, or its title page. Each change is in the document at once.
class LessonEditor : public QScrollArea {
    Q_OBJECT

public:
    explicit LessonEditor(Lab& lab, QWidget* parent = nullptr);

    /// After the open step, from the scene as it stands.
    void addStep();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeTools();
    QPlainTextEdit* makeTextField(const char* name, std::string LessonStep::*part, const QString& purpose,
                                  const QString& hint);
    QWidget* makeMoments();
    QWidget* makeTeacherFields();
    void storeTeacherNote(const QWidget* field);

    /// Shows the reason if `next` throws InputError.
    void change(const QString& name, const std::function<Scenario()>& next);
    void storeWords(const QWidget* field, std::string LessonStep::*part, const std::string& words);
    void storeTimes();
    void moveStep(int by);
    void removeStep();
    void captureStart();
    void capturePause();

    /// Pauses, and returns the state on display; nothing while another moment is being sought.
    Values holdStill();
    void showStep();

    Lab& lab_;
    QToolButton *earlier_ = nullptr, *later_ = nullptr, *remove_ = nullptr;
    QLineEdit *title_, *start_, *pause_;
    QPlainTextEdit *text_, *question_, *answer_;
    QPlainTextEdit *misconception_ = nullptr, *advice_ = nullptr;
    QSpinBox* minutes_ = nullptr;
    QCheckBox* figureFirst_;
    QWidget *moments_, *teacher_;
    QLabel* remark_;
};

} // namespace chaoslab::ui
