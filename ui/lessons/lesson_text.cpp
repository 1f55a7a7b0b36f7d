#include "ui/lessons/lesson_text.hpp"

#include "core/run/lesson.hpp"
#include "ui/theme/style.hpp"
#include "ui/type/mixed_text.hpp"

namespace chaoslab::ui {

QList<MarkdownSection> sectionsOfPage(const Scenario& scenario, LessonGuide::Phase phase,
                                      const Theme& theme) {
    const LessonStep* step = currentStep(scenario);
    if (!step) {
        return {{toQString(scenario.title), toQString(scenario.notes), {}}};
    }
    QList<MarkdownSection> sections{{toQString(step->title), toQString(step->text), {}}};
    if (phase >= LessonGuide::Phase::Question && !step->question.empty()) {
        sections.append({toQString(Text::tr("Predict")), toQString(step->question), theme.window});
    }
    if (phase == LessonGuide::Phase::Answer && !step->answer.empty()) {
        sections.append(
            {toQString(Text::tr("Answer")), toQString(step->answer), blend(theme.panel, theme.accent, 0.14)});
    }
    return sections;
}

MarkdownSection sectionOfTeacherNote(const TeacherNote& note, const Theme& theme) {
    QStringList paragraphs;
    if (note.minutes) {
        paragraphs << toQString(Text::tr("**Length.** About %1 min.").arg(*note.minutes));
    }
    if (!note.misconception.empty()) {
        paragraphs << toQString(Text::tr("**The usual misconception.** %1").arg(note.misconception));
    }
    paragraphs << toQString(note.advice);
    return {toQString(Text::tr("For the teacher")), paragraphs.join("\n\n"), theme.window};
}

QString numberedMenuText(std::size_t index, const std::string& title) {
    const QString words = plainText(toQString(title).left(80)).simplified().replace('&', "&&");
    return toQString(Text::tr("%1. %2").arg(index + 1, words.toStdString()));
}

} // namespace chaoslab::ui
