#include "ui/lessons/lesson_band.hpp"

#include "core/run/lesson.hpp"
#include "ui/lessons/lesson_buttons.hpp"
#include "ui/lessons/lesson_text.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/markdown_view.hpp"
#include "ui/widgets/number_field.hpp"

#include <QLabel>
#include <QtMath>

namespace chaoslab::ui {

LessonBand::LessonBand(Lab& lab, LessonGuide& guide, QWidget* parent)
    : QFrame(parent), lab_(lab), guide_(guide), title_(new MarkdownView), reader_(new MarkdownView) {
    setObjectName("card");
    title_->setAccessibleName(tr("Title"));
    title_->setFocusPolicy(Qt::NoFocus);
    title_->setLineWrapMode(QTextEdit::NoWrap);
    title_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    title_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    reader_->setAccessibleName(tr("Lesson"));
    reader_->setObjectName("presented-lesson");
    reader_->document()->setDocumentMargin(2);
    QLabel* changed = plainLabel("quiet", tr("Changed"));
    changed->setWordWrap(false);
    auto* heading = new QWidget;
    addBox<QHBoxLayout>(heading,
                        {.widgets = {title_, changed, new LessonButtons(lab, guide)}, .stretched = title_});
    auto* body = new QWidget;
    addBox<QHBoxLayout>(body, {.margins = {7, 0, 7, 0}, .widgets = {reader_}});
    addBox<QVBoxLayout>(this, {.margins = {4, 1, 1, 4}, .spacing = 0, .widgets = {heading, body}});
    const auto follow = [this, changed] {
        changed->setVisible(isStepChanged(lab_.scenario()));
        showPage();
    };
    connect(&guide, &LessonGuide::changed, this, follow);
    connect(&lab, &Lab::appearanceChanged, this, follow, Qt::QueuedConnection); // once the new font has come
    follow();
}

/// The answer takes the place of the text that set the scene.
QList<MarkdownSection> LessonBand::sectionsAt(LessonGuide::Phase phase) const {
    QList<MarkdownSection> sections = sectionsOfPage(lab_.scenario(), phase, lab_.appearance().theme);
    sections.front().heading.clear();
    const LessonStep* step = currentStep(lab_.scenario());
    if (sections.front().markdown.isEmpty() ||
        (step && phase == LessonGuide::Phase::Answer && !step->answer.empty())) {
        sections.removeFirst();
    }
    for (MarkdownSection& section : sections) {
        section.runIn = true;
    }
    return sections;
}

void LessonBand::resizeEvent(QResizeEvent* event) {
    QFrame::resizeEvent(event);
    showPage();
}

void LessonBand::showPage() {
    setVisible(bool(lab_.scenario().lesson));
    if (!lab_.scenario().lesson) {
        return;
    }
    title_->setSections({{sectionsOfPage(lab_.scenario(), {}, {}).front().heading, {}, {}}});
    reader_->setSections(sectionsAt(guide_.phase()));
    double needed = 0;
    for (const LessonGuide::Phase phase : {LessonGuide::Phase::Question, LessonGuide::Phase::Answer}) {
        QTextDocument trial;
        trial.setDefaultFont(reader_->font());
        trial.setDocumentMargin(reader_->document()->documentMargin());
        writeSections(trial, sectionsAt(phase));
        trial.setTextWidth(reader_->contentsRect().width());
        needed = std::max(needed, trial.size().height());
    }
    const int most = window()->height() * 2 / 5;
    reader_->setVerticalScrollBarPolicy(needed > most ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    reader_->setFixedHeight(std::min(qCeil(needed) + 2 * reader_->frameWidth(), most));
}

} // namespace chaoslab::ui
