#include "ui/import/conventions_form.hpp"

#include "ui/plot/ticks.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace chaoslab::ui {

ConventionsForm::ConventionsForm(AngleUnit shownAngles)
    : shownAngles_(shownAngles), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setVerticalSpacing(7);

    addTitle(tr("Time"));
    const Text spanHelp = Text::tr(
        "The rows to use, by the time from the file's first row. You can also drag across the plot.");
    from_ =
        addField({.label = Text::tr("From"), .help = spanHelp, .unit = Unit::Second, .limits = nonNegative},
                 "s", [this](auto value) { asked_.from = value; });
    to_ = addField({.label = Text::tr("To"), .help = spanHelp, .unit = Unit::Second, .limits = nonNegative},
                   "s", [this](auto value) { asked_.to = value; });
    timeUnit_ = addChoice(tr("Times in"),
                          {tr("seconds"), tr("milliseconds"), tr("microseconds"), tr("minutes"), tr("hours"),
                           tr("days"), tr("frames")},
                          [this](int choice) {
                              asked_.timeUnit = choice < std::ssize(bareTimeUnits)
                                                    ? std::optional<std::size_t>(choice)
                                                    : std::nullopt;
                              countsFrames_ = !asked_.timeUnit;
                              if (countsFrames_) {
                                  frameRate_->setFocus();
                              }
                          });
    frameRate_ = addField(
        {.label = Text::tr("Frame rate"),
         .help = Text::tr("With this, the time is counted in frames or rows, whatever the file says."),
         .limits = positive},
        tr("per second"), [this](auto value) { asked_.frameRate = value; });

    anglesTitle_ = addTitle(tr("Angles"));
    angleUnit_ = addChoice(tr("Angles in"), {tr("radians"), tr("degrees")},
                           [this](int choice) { asked_.angleUnit = static_cast<AngleUnit>(choice); });
    zero_ = addField(
        {.label = Text::tr("Zero at"),
         .help = Text::tr(
             "What the file reads where the model's angle is 0, as when a pendulum hangs straight down."),
         .unit = Unit::Radian},
        QString::fromUtf8(symbolOf(shownUnit(Unit::Radian, shownAngles))),
        [this](auto value) { asked_.angleZero = value; });
    reversed_ = addSwitch(tr("In the other sense"), tr("The file's angles grow where the model's shrink."),
                          [this](bool on) { asked_.reversed = on; });
    wrapped_ = addSwitch(tr("Wrapped after a full turn"),
                         tr("They jump, as from 360° to 0°, and are made continuous."),
                         [this](bool on) { asked_.wrapped = on; });
    relative_ =
        addSwitch(tr("From one arm to the next"),
                  tr("The second angle is that between the arms, as a sensor in their joint gives it."),
                  [this](bool on) { asked_.relative = on; });

    positionsTitle_ = addTitle(tr("Positions"));
    scale_ = addField(
        {.label = Text::tr("Scale"),
         .help = Text::tr("How many of the table's units of length, such as pixels, make one metre."),
         .limits = positive},
        tr("in 1 m"), [this](auto value) { asked_.scale = value; });
    const Text originHelp = Text::tr("In metres if the table has a unit of length, and otherwise in its own "
                                     "numbers. Leave it empty to have it worked out from the track.");
    originX_ = addField({.label = Text::tr("Origin x"), .help = originHelp, .unit = Unit::Metre}, {},
                        [this](auto value) { asked_.originX = value; });
    originY_ = addField({.label = Text::tr("Origin y"), .help = originHelp, .unit = Unit::Metre}, {},
                        [this](auto value) { asked_.originY = value; });
    confidence_ =
        addField({.label = Text::tr("Confidence"),
                  .help = Text::tr("Marks of which the tracker is less sure, from 0 to 1, are left out."),
                  .limits = {0, 1}},
                 {}, [this](auto value) { asked_.confidence = value; });
    downwards_ = addSwitch(tr("y grows downwards"), tr("As the rows of a picture do."),
                           [this](bool on) { asked_.downwards = on; });
    markers_ =
        addSwitch(tr("Turn the markers into angles"),
                  tr("Each marker is on an arm, and its direction from the joint is that arm's angle."),
                  [this](bool on) { asked_.anglesFromMarkers = on; });

    problem_ = plainLabel("error");
    form_->addRow(problem_);
    showNeeds({});
    showApplied({});
}

QLabel* ConventionsForm::addTitle(const QString& text) {
    auto* title = new QLabel(text);
    title->setProperty("role", "title");
    form_->addRow(title);
    return title;
}

QLineEdit* ConventionsForm::addField(Key key, const QString& suffix,
                                     const std::function<void(std::optional<double>)>& set) {
    key.id = key.label.str(); // by which messages name it
    auto* row = new QWidget;
    auto* field = new QLineEdit(row);
    field->setAccessibleName(toQString(key.label));
    field->setToolTip(plainTooltip(toQString(key.help)));
    field->setFixedWidth(13 * fontMetrics().averageCharWidth());
    auto* unit = new QLabel(suffix);
    unit->setProperty("role", "quiet");
    addBox<QHBoxLayout>(row, {.widgets = {field, unit}, .stretched = unit});
    form_->addRow(toQString(key.label), row);

    connect(field, &QLineEdit::textChanged, this, [this, field, key, set](const QString& text) {
        QString problem;
        try {
            set(text.trimmed().isEmpty()
                    ? std::nullopt
                    : std::optional(key.parse(text.toStdString(), nullptr, shownAngles_)));
        } catch (const InputError& error) {
            problem = QString::fromUtf8(error.what());
        }
        field->setAccessibleDescription(problem);
        restyle(*field, "invalid", !problem.isEmpty());
        showProblem();
        emit edited();
    });
    return field;
}

QCheckBox* ConventionsForm::addSwitch(const QString& text, const QString& help,
                                      const std::function<void(bool)>& set) {
    auto* box = new QCheckBox(text);
    box->setToolTip(plainTooltip(help));
    form_->addRow(box);
    connect(box, &QCheckBox::clicked, this, [this, set](bool on) {
        set(on);
        emit edited();
    });
    return box;
}

QComboBox* ConventionsForm::addChoice(const QString& label, const QStringList& choices,
                                      const std::function<void(int)>& set) {
    auto* box = new QComboBox;
    box->setAccessibleName(label);
    box->setToolTip(plainTooltip(tr("The file gives no unit.")));
    box->setPlaceholderText(tr("Choose…"));
    box->addItems(choices);
    form_->addRow(label, box);
    connect(box, &QComboBox::activated, this, [this, set](int choice) {
        set(choice);
        emit edited();
    });
    return box;
}

void ConventionsForm::askForSpan(std::optional<Range> span) {
    const auto typed = [&](double Range::*end) {
        return span ? toQString(roundedNumber((*span).*end, 7)) : QString();
    };
    from_->setText(typed(&Range::low));
    to_->setText(typed(&Range::high));
}

void ConventionsForm::showRow(QWidget* control, bool shown) {
    form_->setRowVisible(control->parentWidget() == this ? control : control->parentWidget(), shown);
}

bool ConventionsForm::isValid() const {
    return problem_->text().isEmpty();
}

void ConventionsForm::showProblem() {
    QStringList problems;
    for (const QLineEdit* field : {from_, to_, frameRate_, zero_, scale_, originX_, originY_, confidence_}) {
        if (field->isVisibleTo(this) && !field->accessibleDescription().isEmpty()) {
            problems.append(field->accessibleDescription());
        }
    }
    if (countsFrames_ && !asked_.frameRate && timeUnit_->isVisibleTo(this)) {
        problems.append(tr("Give the frame rate."));
    }
    problem_->setText(problems.join('\n'));
    showRow(problem_, !problems.isEmpty());
}

void ConventionsForm::showNeeds(const ConventionNeeds& needs) {
    showRow(anglesTitle_, needs.turning || zero_->isVisibleTo(this));
    showRow(reversed_, needs.turning);
    showRow(relative_, needs.twoArms);
    if (needs.pivoted) {
        for (const auto& [field, name] :
             {std::pair(originX_, tr("Pivot x")), std::pair(originY_, tr("Pivot y"))}) {
            static_cast<QLabel*>(form_->labelForField(field->parentWidget()))->setText(name);
            field->setAccessibleName(name);
        }
    }
    showProblem();
}

void ConventionsForm::showApplied(const Conventions& applied, std::span<const ImportDoubt> doubts) {
    const auto showChoice = [&](QComboBox* box, auto choice, ImportDoubt::About about) {
        const bool open = std::ranges::count(doubts, about, &ImportDoubt::about) > 0;
        box->setCurrentIndex(open || !choice ? -1 : static_cast<int>(*choice));
        restyle(*box, "invalid", open);
        showRow(box, choice.has_value());
    };
    const auto showSwitch = [&](QCheckBox* box, std::optional<bool> on) {
        box->setChecked(on.value_or(false));
        showRow(box, on.has_value());
    };
    const auto showField = [&](QLineEdit* field, std::optional<double> value) {
        field->setPlaceholderText(typesetNumber(value.value_or(0), 5));
        showRow(field, value.has_value());
    };
    from_->setPlaceholderText(applied.from ? typesetNumber(*applied.from, 6) : QString());
    to_->setPlaceholderText(applied.to ? typesetNumber(*applied.to, 6) : QString());
    showChoice(timeUnit_, applied.frameRate ? std::nullopt : applied.timeUnit, ImportDoubt::About::TimeUnit);
    if (countsFrames_) {
        timeUnit_->setCurrentIndex(timeUnit_->count() - 1);
    }
    showChoice(angleUnit_, applied.angleUnit, ImportDoubt::About::AngleUnit);
    showField(zero_, applied.angleZero
                         ? std::optional(shownValue(*applied.angleZero, Unit::Radian, shownAngles_))
                         : std::nullopt);
    showRow(anglesTitle_, applied.angleZero || reversed_->isVisibleTo(this));
    showField(confidence_, applied.confidence);
    showSwitch(wrapped_, applied.wrapped);
    showRow(positionsTitle_, applied.scale.has_value());
    showField(scale_, applied.scale);
    showField(originX_, applied.originX);
    showField(originY_, applied.originY);
    showSwitch(downwards_, applied.downwards);
    showSwitch(markers_, applied.anglesFromMarkers);
    showProblem();
}

} // namespace chaoslab::ui
