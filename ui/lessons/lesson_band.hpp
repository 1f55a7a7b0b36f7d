#pragma once

#include "ui/lessons/lesson_guide.hpp"
#include "ui/widgets/markdown.hpp"

#include <QFrame>

namespace chaoslab::ui {

class MarkdownView;

/// The open page of a lesson, across the top of a presentation. It is as high as the step's words need, and
/// stays so throughout the step, so that nothing moves while the class watches.
class LessonBand : public QFrame {
    Q_OBJECT

public:
    LessonBand(Lab& lab, LessonGuide& guide, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QList<MarkdownSection> sectionsAt(LessonGuide::Phase phase) const;
    void showPage();

    Lab& lab_;
    LessonGuide& guide_;
    MarkdownView* title_;
    MarkdownView* reader_;
};

} // namespace chaoslab::ui
