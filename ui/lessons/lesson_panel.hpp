#pragma once

#include "ui/lab/lab.hpp"
#include "ui/widgets/panel.hpp"

class QMenu;
class QStackedWidget;
class QToolButton;

namespace chaoslab::ui {

class LessonEditor;
class LessonGuide;
class MarkdownView;

/// The open step of the document's lesson, to read or to write, above the buttons that lead through it.
class LessonPanel : public Panel {
    Q_OBJECT

public:
    LessonPanel(Lab& lab, QWidget& window);

    [[nodiscard]] LessonGuide& guide() const { return *guide_; }

    /// How much of a column it needs, in percent. A step for trying things leaves room for the controls.
    [[nodiscard]] int share() const { return share_; }

    /// With the built-in lessons and all that can be done to a lesson.
    void fillMenu(QMenu& menu);

    /// Without a lesson, it begins one from the present state.
    void startEditing();
    void stopEditing();

    /// Before a class, a LessonBand takes its place.
    void setPresenting(bool presenting);
    void setVisible(bool visible) override;

signals:
    /// A built-in lesson is to be opened.
    void chosen(const chaoslab::ui::Origin& lesson);

    /// The document has gained a lesson, or lost it.
    void presenceChanged();

    /// `share()` has changed.
    void shareChanged();

private:
    QWidget* makeChangeMark();
    QWidget* makeTeacherRow();
    void showLesson();

    Lab& lab_;
    LessonGuide* guide_;
    QToolButton* editButton_;
    QStackedWidget* pages_;
    MarkdownView* reader_;
    LessonEditor* editor_;
    QWidget* changeMark_ = nullptr;
    QToolButton* teacherButton_;
    bool hasLesson_;
    bool presenting_ = false;
    int share_ = 0;
};

} // namespace chaoslab::ui
