#include "ui/lessons/lesson_buttons.hpp"

#include "core/run/lesson.hpp"
#include "ui/lessons/lesson_text.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/keys.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/wiring.hpp"

#include <QPushButton>

namespace chaoslab::ui {
namespace {

/// A click leaves the focus where it is, so that Space still plays and pauses.
QPushButton* lessonButtonFor(QAction* action) {
    auto* button = new QPushButton;
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(
        plainTooltip(LessonButtons::tr("%1 (%2)").arg(action->toolTip(), keyName(action->shortcut()))));
    connectAndCall(action, &QAction::changed, button, [button, action] {
        button->setText(action->iconText());
        button->setEnabled(action->isEnabled());
    });
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

void fillStepsMenu(QMenu& menu, const Lesson& lesson, LessonGuide& guide) {
    const auto offer = [&](const QString& text, std::optional<std::size_t> step) {
        addCheckable(menu, text, step == lesson.current, [&guide, step] { guide.open(step); });
    };
    offer(LessonButtons::tr("Title page"), {});
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        offer(numberedMenuText(i, lesson.steps[i].title), i);
    }
}

} // namespace

LessonButtons::LessonButtons(Lab& lab, LessonGuide& guide) {
    guide.previous()->setIconText(tr("Back"));
    QPushButton* next = lessonButtonFor(guide.next());
    next->setObjectName("lessonNext");
    auto* steps = new QPushButton;
    steps->setObjectName("lessonSteps");
    steps->setFocusPolicy(Qt::TabFocus);
    steps->setToolTip(tr("Go to a step"));
    steps->setMenu(filledOnShow(new QMenu(steps), [&lab, &guide](QMenu& menu) {
        if (lab.scenario().lesson) {
            fillStepsMenu(menu, *lab.scenario().lesson, guide);
        }
    }));
    connectAndCall(&guide, &LessonGuide::changed, steps, [&lab, steps] {
        const Lesson* lesson = lab.scenario().lesson.get();
        steps->setText(lesson && lesson->current
                           ? tr("%1 of %2").arg(*lesson->current + 1).arg(lesson->steps.size())
                           : tr("Steps"));
    });
    addBox<QHBoxLayout>(this, {.margins = {8, 5, 8, 5},
                               .widgets = {lessonButtonFor(guide.previous()), steps, next},
                               .stretched = next});
}

} // namespace chaoslab::ui
