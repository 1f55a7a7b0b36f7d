#include "ui/lessons/lesson_panel.hpp"

#include "core/io/sources.hpp"
#include "ui/lessons/lesson_editor.hpp"
#include "ui/lessons/lesson_guide.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/markdown_view.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/typing.hpp"
#include "ui/widgets/wiring.hpp"

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace chaoslab::ui {
namespace {

QString asMenuText(const std::string& title) {
    return toQString(title).left(80).simplified().replace('&', "&&");
}

QList<MarkdownSection> sectionsOf(const LessonStep& step, LessonGuide::Phase phase, const Theme& theme) {
    QList<MarkdownSection> sections{{toQString(step.title), toQString(step.text), {}}};
    if (phase >= LessonGuide::Phase::Question && !step.question.empty()) {
        sections.append({LessonPanel::tr("Predict"), toQString(step.question), theme.window});
    }
    if (phase == LessonGuide::Phase::Answer && !step.answer.empty()) {
        sections.append(
            {LessonPanel::tr("Answer"), toQString(step.answer), blend(theme.panel, theme.accent, 0.14)});
    }
    return sections;
}

/// A click leaves the focus where it is, so that Space still plays and pauses.
QPushButton* lessonButtonFor(QAction* action) {
    auto* button = new QPushButton;
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(plainTooltip(LessonPanel::tr("%1 (%2)").arg(
        action->toolTip(), action->shortcut().toString(QKeySequence::NativeText))));
    connectAndCall(action, &QAction::changed, button, [button, action] {
        button->setText(action->iconText());
        button->setEnabled(action->isEnabled());
    });
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

LessonPanel::LessonPanel(Lab& lab, QWidget& window)
    : Panel("lesson", tr("Lesson"), &window), lab_(lab), guide_(new LessonGuide(lab, window)),
      editButton_(flatButton("edit", tr("Edit the lesson"), this)), pages_(new QStackedWidget),
      reader_(new MarkdownView), editor_(new LessonEditor(lab)), steps_(new QPushButton),
      hasLesson_(lab.scenario().lesson) {
    reader_->setAccessibleName(tr("Lesson"));
    reader_->setPlaceholderText(tr("Nothing is written here yet. Click the pencil to write."));
    pages_->addWidget(reader_);
    pages_->addWidget(editor_);
    auto* content = new QWidget;
    addBox<QVBoxLayout>(
        content, {.spacing = 0, .widgets = {pages_, makeChangeMark(), makeFooter()}, .stretched = pages_});
    setContent(content);

    lab.setWritingLesson(false);
    editButton_->setObjectName("edit-lesson");
    connect(editButton_, &QToolButton::pressed, this, finishTyping);
    editButton_->setCheckable(true);
    addToTitleBar(editButton_);
    connect(editButton_, &QToolButton::toggled, this, [this](bool editing) {
        lab_.setWritingLesson(editing);
        pages_->setCurrentIndex(editing ? 1 : 0);
        editButton_->setIcon(themedIcon(editing ? "done" : "edit"));
        if (editing) {
            editor_->setFocus();
        }
        showLesson();
    });
    connect(&lab.document(), &Document::changed, this,
            [this](std::optional<Position> /*position*/, bool replaced) {
                if (replaced) {
                    stopEditing();
                }
            });
    for (QAction* action : {guide_->next(), guide_->previous()}) {
        connect(action, &QAction::triggered, this, &QWidget::show);
    }
    connect(guide_, &LessonGuide::changed, this, &LessonPanel::showLesson);
    connect(&lab, &Lab::appearanceChanged, this, &LessonPanel::showLesson);
    showLesson();
}

void LessonPanel::stopEditing() {
    editButton_->setChecked(false);
}

/// The step's words may no longer fit what is on display.
QWidget* LessonPanel::makeChangeMark() {
    QLabel* remark = plainLabel("quiet", tr("This step has been changed."));
    QToolButton* restore =
        flatButton("restart", tr("Bring back the experiment that this step was written with"), this);
    restore->setObjectName("lesson-restore");
    restore->setText(tr("Restore"));
    restore->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(restore, &QToolButton::clicked, guide_, &LessonGuide::restoreStep);

    changeMark_ = new QWidget;
    addBox<QHBoxLayout>(changeMark_,
                        {.margins = {10, 2, 8, 0}, .widgets = {remark, restore}, .stretched = remark});
    return changeMark_;
}

QWidget* LessonPanel::makeFooter() {
    guide_->previous()->setIconText(tr("Back"));
    QPushButton* next = lessonButtonFor(guide_->next());
    next->setObjectName("lessonNext");
    steps_->setObjectName("lessonSteps");
    steps_->setFocusPolicy(Qt::TabFocus);
    steps_->setToolTip(tr("Go to a step"));
    steps_->setMenu(filledOnShow(new QMenu(steps_), [this](QMenu& menu) { fillStepsMenu(menu); }));

    auto* footer = new QWidget;
    QPushButton* back = lessonButtonFor(guide_->previous());
    addBox<QHBoxLayout>(footer,
                        {.margins = {8, 5, 8, 5}, .widgets = {back, steps_, next}, .stretched = next});
    return footer;
}

void LessonPanel::fillMenu(QMenu& menu) {
    QMenu* lessons = menu.addMenu(tr("Open a &lesson"));
    lessons->setObjectName("lessons");
    filledOnShow(lessons, [this](QMenu& list) {
        for (const Preset& lesson : builtInLessons()) {
            list.addAction(asMenuText(lesson.scenario.title), this, [this, lesson] {
                emit chosen({{}, lesson.id, lesson.scenario});
            });
        }
    });
    menu.addSeparator();
    menu.addActions({guide_->next(), guide_->previous()});
    QAction* shown = toggleViewAction();
    menu.addAction(shown);
    menu.addSeparator();
    QAction* write = addItem(menu, "lesson-write", {}, {}, [this] { startEditing(); });
    connectAndCall(&menu, &QMenu::aboutToShow, this, [this, shown, write] {
        shown->setText(tr("&Show the lesson"));
        shown->setEnabled(hasLesson_);
        write->setText(hasLesson_ ? tr("&Edit the lesson") : tr("&Write a lesson from here"));
    });
}

void LessonPanel::fillStepsMenu(QMenu& menu) {
    const Lesson* lesson = lab_.scenario().lesson.get();
    if (!lesson) {
        return;
    }
    const auto offer = [&](const QString& text, std::optional<std::size_t> step) {
        addCheckable(menu, text, step == lesson->current, [this, step] { guide_->open(step); });
    };
    offer(tr("Title page"), {});
    for (std::size_t i = 0; i < lesson->steps.size(); ++i) {
        offer(tr("%1. %2").arg(QString::number(i + 1), asMenuText(lesson->steps[i].title)), i);
    }
}

void LessonPanel::startEditing() {
    if (!hasLesson_) {
        editor_->addStep();
    }
    show();
    raise();
    editButton_->setChecked(true);
}

void LessonPanel::showLesson() {
    const Scenario& scenario = lab_.scenario();
    const int share = editButton_->isChecked() ? 60 : guide_->isExploring() ? 45 : 72;
    if (std::exchange(share_, share) != share) {
        emit shareChanged();
    }
    if (std::exchange(hasLesson_, bool(scenario.lesson)) != hasLesson_) {
        emit presenceChanged();
    }
    if (!hasLesson_) {
        return;
    }
    const LessonStep* step = currentStep(scenario);
    const std::size_t number = step ? scenario.lesson->current.value() + 1 : 0;
    const std::size_t count = scenario.lesson->steps.size();
    setTitle(step && !scenario.title.empty() ? toQString(scenario.title).left(200).simplified()
                                             : tr("Lesson"));
    changeMark_->setVisible(isStepChanged(scenario));
    steps_->setText(step ? tr("%1 of %2").arg(number).arg(count) : tr("Steps"));
    if (!editButton_->isChecked()) {
        reader_->setSections(
            step ? sectionsOf(*step, guide_->phase(), lab_.appearance().theme)
                 : QList<MarkdownSection>{{toQString(scenario.title), toQString(scenario.notes), {}}});
    }
}

} // namespace chaoslab::ui
