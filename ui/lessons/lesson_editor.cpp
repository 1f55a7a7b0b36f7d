#include "ui/lessons/lesson_editor.hpp"

#include "ui/theme/style.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/typing.hpp"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace chaoslab::ui {
namespace {

/// Nothing if the field is empty. Throws InputError.
std::optional<double> timeTypedIn(const QLineEdit& field) {
    if (field.text().trimmed().isEmpty()) {
        return std::nullopt;
    }
    const Key key{
        .id = field.accessibleName().toStdString(), .unit = Unit::Second, .limits = {0, longestRun}};
    return key.parse(field.text().toStdString());
}

/// Leaves the cursor alone if the words are already there, as they are while someone types.
void showWordsIn(QPlainTextEdit& field, const std::string& words) {
    if (typedText(field) != words) {
        const QSignalBlocker quiet(field);
        field.setPlainText(toQString(words));
    }
}

QPlainTextEdit* lessonTextField(const char* name, const QString& purpose, const QString& hint) {
    auto* field = new QPlainTextEdit;
    field->setObjectName(name);
    field->setProperty("framed", true);
    field->setAccessibleName(purpose);
    field->setToolTip(purpose);
    field->setPlaceholderText(hint);
    field->setTabChangesFocus(true);
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    field->setMinimumHeight(3 * field->fontMetrics().lineSpacing());
    return field;
}

} // namespace

LessonEditor::LessonEditor(Lab& lab, QWidget* parent)
    : QScrollArea(parent), lab_(lab), title_(new QLineEdit), start_(new QLineEdit), pause_(new QLineEdit),
      text_(
          makeTextField("step-text", &LessonStep::text, tr("Text"), tr("What there is to see, in Markdown"))),
      question_(
          makeTextField("step-question", &LessonStep::question, tr("Question"), tr("A question to predict"))),
      answer_(makeTextField("step-answer", &LessonStep::answer, tr("Answer"),
                            tr("The answer, shown after the pause"))),
      figureFirst_(new QCheckBox(tr("Show the study before the question"))), moments_(makeMoments()),
      teacher_(makeTeacherFields()), remark_(plainLabel("error")) {
    title_->setObjectName("step-title");
    title_->setAccessibleName(tr("Title"));
    title_->setPlaceholderText(tr("Title"));
    connect(title_, &QLineEdit::textEdited, this,
            [this](const QString& title) { storeWords(title_, &LessonStep::title, title.toStdString()); });
    remark_->setObjectName("step-remark");

    auto* form = new QWidget;
    form->setObjectName("form");
    auto* column = addBox<QVBoxLayout>(form, {.margins = {8, 2, 8, 2}, .spacing = 5});
    column->addLayout(makeTools());
    column->addWidget(title_);
    for (QPlainTextEdit* field : {text_, question_, answer_}) {
        column->addWidget(field, field == question_ ? 2 : 3);
    }
    column->addWidget(teacher_, 5);
    column->addWidget(figureFirst_);
    column->addWidget(moments_);
    figureFirst_->setObjectName("step-figure-first");
    connect(figureFirst_, &QCheckBox::clicked, this, [this](bool first) {
        change(tr("Edit the step"), [&] {
            LessonStep step = *currentStep(lab_.scenario());
            step.figureFirst = first;
            return withStepChanged(lab_.scenario(), std::move(step));
        });
    });
    column->addWidget(remark_);
    setWidget(form);
    setWidgetResizable(true);
    setFocusProxy(title_);
    connect(&lab, &Lab::scenarioChanged, this, &LessonEditor::showStep);
}

QLayout* LessonEditor::makeTools() {
    auto* row = new QHBoxLayout;
    const auto addTool = [&](const char* name, const QString& icon, const QString& purpose, const auto& use) {
        QToolButton* button = flatButton(icon, purpose, this);
        button->setObjectName(name);
        connect(button, &QToolButton::clicked, this, use);
        row->addWidget(button);
        return button;
    };
    QToolButton* add =
        addTool("step-add", "add", tr("Add a step after this one, from the scene as it stands"), [this] {
            addStep();
            title_->setFocus();
        });
    add->setText(tr("Add a step"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    row->addStretch();
    earlier_ = addTool("step-earlier", "earlier", tr("Move this step earlier"), [this] { moveStep(-1); });
    later_ = addTool("step-later", "later", tr("Move this step later"), [this] { moveStep(1); });
    remove_ = addTool("step-delete", "delete", tr("Delete this step"), [this] { removeStep(); });
    return row;
}

QPlainTextEdit* LessonEditor::makeTextField(const char* name, std::string LessonStep::*part,
                                            const QString& purpose, const QString& hint) {
    QPlainTextEdit* field = lessonTextField(name, purpose, hint);
    connect(field, &QPlainTextEdit::textChanged, this,
            [this, field, part] { storeWords(field, part, typedText(*field)); });
    return field;
}

QWidget* LessonEditor::makeMoments() {
    auto* moments = new QWidget;
    auto* grid = new QGridLayout(moments);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(5);
    const auto addMoment = [&](const QString& name, QLineEdit* field, const QString& label,
                               const QString& command, const QString& help, void (LessonEditor::*capture)()) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        connect(field, &QLineEdit::editingFinished, this, &LessonEditor::storeTimes);
        auto* button = new QPushButton(command);
        button->setObjectName(name + "-here");
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolTip(plainTooltip(help));
        connect(button, &QPushButton::clicked, this, capture);
        const int row = grid->rowCount();
        grid->addWidget(new QLabel(label), row, 0);
        grid->addWidget(field, row, 1);
        grid->addWidget(button, row, 2);
    };
    addMoment("step-start", start_, tr("Start"), tr("Start here"),
              tr("The step starts at the time on display."), &LessonEditor::captureStart);
    addMoment("step-pause", pause_, tr("Pause"), tr("Pause here"),
              tr("The step pauses at the time on display."), &LessonEditor::capturePause);
    pause_->setPlaceholderText(tr("never"));
    return moments;
}

QWidget* LessonEditor::makeTeacherFields() {
    minutes_ = new QSpinBox;
    minutes_->setObjectName("teacher-minutes");
    minutes_->setAccessibleName(tr("Length of the lesson"));
    minutes_->setRange(0, TeacherNote::mostMinutes);
    minutes_->setSuffix(tr(" min"));
    minutes_->setSpecialValueText(tr("No length given"));
    connect(minutes_, &QSpinBox::valueChanged, this, [this] { storeTeacherNote(minutes_); });
    misconception_ = lessonTextField("teacher-misconception", tr("The usual misconception"),
                                     tr("The usual misconception"));
    advice_ = lessonTextField("teacher-advice", tr("Advice"), tr("Advice on giving the lesson"));
    for (QPlainTextEdit* field : {misconception_, advice_}) {
        connect(field, &QPlainTextEdit::textChanged, this, [this, field] { storeTeacherNote(field); });
    }
    auto* fields = new QWidget;
    QVBoxLayout* column = addBox<QVBoxLayout>(
        fields, {.spacing = 5, .widgets = {plainLabel("quiet", tr("For the teacher")), minutes_}});
    column->addWidget(misconception_, 1);
    column->addWidget(advice_, 1);
    return fields;
}

void LessonEditor::storeTeacherNote(const QWidget* field) {
    Scenario next = lab_.scenario();
    if (!next.lesson) {
        return;
    }
    Lesson lesson = *next.lesson;
    lesson.teacher = {minutes_->value() > 0 ? std::optional<double>(minutes_->value()) : std::nullopt,
                      typedText(*misconception_), typedText(*advice_)};
    next.lesson = share(std::move(lesson));
    lab_.continueGesture(field);
    lab_.setScenario(std::move(next), tr("Edit the teacher's note"));
}

void LessonEditor::change(const QString& name, const std::function<Scenario()>& next) {
    try {
        lab_.setScenario(next(), name);
        showStep();
    } catch (const InputError& error) {
        showStep();
        remark_->setText(QString::fromUtf8(error.what()));
        remark_->show();
        QTimer::singleShot(50, this, [this] { ensureWidgetVisible(remark_); }); // once it has been laid out
    }
}

void LessonEditor::storeWords(const QWidget* field, std::string LessonStep::*part, const std::string& words) {
    lab_.continueGesture(field);
    if (const Scenario& scenario = lab_.scenario(); !currentStep(scenario)) {
        lab_.setNotes(field == title_ ? words : scenario.title, field == text_ ? words : scenario.notes);
        return;
    }
    LessonStep step = *currentStep(lab_.scenario());
    step.*part = words;
    lab_.setScenario(withStepChanged(lab_.scenario(), std::move(step)), tr("Edit the step"));
}

void LessonEditor::storeTimes() {
    if (!currentStep(lab_.scenario()) || (!start_->isModified() && !pause_->isModified())) {
        return;
    }
    change(tr("Edit the step"), [this] {
        LessonStep step = *currentStep(lab_.scenario());
        step.start = timeTypedIn(*start_).value_or(0);
        step.pause = timeTypedIn(*pause_);
        return withStepChanged(lab_.scenario(), std::move(step));
    });
}

Values LessonEditor::holdStill() {
    finishTyping();
    lab_.endGesture();
    lab_.player().setPlaying(false);
    const auto& shown = lab_.recording().main().frame;
    return shown.time == lab_.player().time() && shown.failure.empty() ? lab_.stateOnDisplay() : Values{};
}

void LessonEditor::addStep() {
    const Values state = holdStill();
    change(tr("Add a step"),
           [&] { return withStepAdded(lab_.scenarioOnDisplay(), lab_.player().time(), state); });
}

void LessonEditor::captureStart() {
    const Values state = holdStill();
    change(tr("Set the step's start"),
           [&] { return withStartCaptured(lab_.scenarioOnDisplay(), lab_.player().time(), state); });
}

void LessonEditor::capturePause() {
    holdStill();
    change(tr("Set the step's pause"),
           [&] { return withPauseCaptured(lab_.scenarioOnDisplay(), lab_.player().time()); });
}

void LessonEditor::moveStep(int by) {
    finishTyping();
    change(tr("Move the step"), [&] {
        return withStepMoved(lab_.scenario(), lab_.scenario().lesson->current.value() + std::size_t(by));
    });
}

void LessonEditor::removeStep() {
    finishTyping();
    const Scenario next = withStepRemoved(lab_.scenario());
    const LessonStep* step = currentStep(next);
    lab_.setScenario(next, tr("Delete the step"), step ? step->start : 0);
}

void LessonEditor::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    showStep();
}

void LessonEditor::showStep() {
    const Scenario& scenario = lab_.scenario();
    if (!scenario.lesson || !isVisible()) {
        return;
    }
    const LessonStep* step = currentStep(scenario);
    for (QWidget* ofAStep : std::initializer_list<QWidget*>{question_, answer_, moments_}) {
        ofAStep->setVisible(step != nullptr);
    }
    teacher_->setVisible(!step);
    figureFirst_->setVisible(step && (!step->setUp->studies.empty() || !step->setUp->sheets.empty()));
    figureFirst_->setChecked(step && step->figureFirst);
    const TeacherNote& note = scenario.lesson->teacher;
    const QSignalBlocker quiet(minutes_);
    minutes_->setValue(qRound(note.minutes.value_or(0)));
    showWordsIn(*misconception_, note.misconception);
    showWordsIn(*advice_, note.advice);
    earlier_->setEnabled(step && step != &scenario.lesson->steps.front());
    later_->setEnabled(step && step != &scenario.lesson->steps.back());
    remove_->setEnabled(step != nullptr);
    if (const QString title = toQString(step ? step->title : scenario.title); title_->text() != title) {
        title_->setText(title);
    }
    showWordsIn(*text_, step ? step->text : scenario.notes);
    remark_->hide();
    if (!step) {
        return;
    }
    showWordsIn(*question_, step->question);
    showWordsIn(*answer_, step->answer);
    const auto inWords = [&](double time) {
        return toQString(roundedNumber(time, 15)) + (lab_.description().timeUnit == Unit::Second ? " s" : "");
    };
    start_->setText(inWords(step->start));
    pause_->setText(step->pause ? inWords(*step->pause) : QString());
}

} // namespace chaoslab::ui
