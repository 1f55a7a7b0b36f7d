#include "ui/lessons/lesson_panel.hpp"

#include "core/io/sources.hpp"
#include "ui/lessons/lesson_buttons.hpp"
#include "ui/lessons/lesson_editor.hpp"
#include "ui/lessons/lesson_guide.hpp"
#include "ui/lessons/lesson_text.hpp"
#include "ui/theme/style.hpp"
#include "ui/type/mixed_text.hpp"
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
LessonPanel::LessonPanel(Lab& lab, QWidget& window)
    : Panel("lesson", tr("Lesson"), &window), lab_(lab), guide_(new LessonGuide(lab, window)),
      editButton_(flatButton("edit", tr("Edit the lesson"), this)), pages_(new QStackedWidget),
      reader_(new MarkdownView), editor_(new LessonEditor(lab)), teacherButton_(new QToolButton),
      hasLesson_(lab.scenario().lesson) {
    reader_->setAccessibleName(tr("Lesson"));
    reader_->setPlaceholderText(tr("Nothing is written here yet. Click the pencil to write."));
    pages_->addWidget(reader_);
    pages_->addWidget(editor_);
    auto* content = new QWidget;
    addBox<QVBoxLayout>(
        content, {.spacing = 0,
                  .widgets = {pages_, makeChangeMark(), makeTeacherRow(), new LessonButtons(lab, *guide_)},
                  .stretched = pages_});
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
                    teacherButton_->setChecked(false);
                }
            });
    for (QAction* action : {guide_->next(), guide_->previous()}) {
        connect(action, &QAction::triggered, this, &QWidget::show);
    }
    connect(guide_, &LessonGuide::changed, this, &LessonPanel::showLesson);
    connect(&lab, &Lab::appearanceChanged, this, &LessonPanel::showLesson);
    showLesson();
}

void LessonPanel::setVisible(bool visible) {
    Panel::setVisible(visible && !presenting_);
}

void LessonPanel::setPresenting(bool presenting) {
    presenting_ = presenting;
    stopEditing(); // the editor shows the answers
    setVisible(hasLesson_);
}

/// The note names the misconception, so it stays folded until it is asked for.
QWidget* LessonPanel::makeTeacherRow() {
    teacherButton_->setObjectName("teacher-note");
    teacherButton_->setText(tr("For the teacher"));
    teacherButton_->setCheckable(true);
    teacherButton_->setFocusPolicy(Qt::TabFocus);
    connect(teacherButton_, &QToolButton::toggled, this, &LessonPanel::showLesson);
    auto* row = new QWidget;
    addBox<QHBoxLayout>(row, {.margins = {8, 2, 8, 0}, .widgets = {teacherButton_}})->addStretch();
    return row;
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

void LessonPanel::fillMenu(QMenu& menu) {
    QMenu* lessons = menu.addMenu(tr("Open a &lesson"));
    lessons->setObjectName("lessons");
    filledOnShow(lessons, [this](QMenu& list) {
        for (const Preset& lesson : builtInLessons()) {
            list.addAction(numberedMenuText(std::size_t(list.actions().size()), lesson.scenario.title), this,
                           [this, lesson] {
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
    setTitle(step && !scenario.title.empty() ? plainText(toQString(scenario.title).left(200)).simplified()
                                             : tr("Lesson"));
    changeMark_->setVisible(isStepChanged(scenario));
    const TeacherNote& note = scenario.lesson->teacher;
    teacherButton_->parentWidget()->setVisible(!step && note != TeacherNote() && !editButton_->isChecked());
    if (!editButton_->isChecked()) {
        const Theme& theme = lab_.appearance().theme;
        QList<MarkdownSection> sections = sectionsOfPage(scenario, guide_->phase(), theme);
        if (!step && teacherButton_->isChecked()) {
            sections.append(sectionOfTeacherNote(note, theme));
        }
        reader_->setSections(sections);
    }
}

} // namespace chaoslab::ui
