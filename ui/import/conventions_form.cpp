#include "ui/import/conventions_form.hpp"

#include "ui/plot/ticks.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace chaoslab::ui {

ConventionsForm::ConventionsForm(AngleUnit shownAngles)
    : shownAngles_(shownAngles), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setVerticalSpacing(7);

    timeTitle_ = addTitle(tr("Time"));
    frameRate_ = addField({.label = Text::tr("Frame rate"),
                           .help = Text::tr("No column holds the time, so it is counted in frames or rows."),
                           .limits = positive},
                          tr("per second"), [this](auto value) { asked_.frameRate = value; });

    anglesTitle_ = addTitle(tr("Angles"));
    zero_ = addField(
        {.label = Text::tr("Zero at"),
         .help = Text::tr(
             "What the file reads where the model's angle is 0, as when a pendulum hangs straight down."),
         .unit = Unit::Radian},
        QString::fromUtf8(symbolOf(shownUnit(Unit::Radian, shownAngles))),
        [this](auto value) { asked_.angleZero = value.value_or(0); });
    zero_->setPlaceholderText("0");
    degrees_ =
        addSwitch(tr("In degrees"), tr("The file gives no unit. Otherwise they are in radians."),
                  [this](bool on) { asked_.angleUnit = on ? AngleUnit::Degrees : AngleUnit::Radians; });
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
    const Text originHelp =
        Text::tr("In the table's own units. Leave it empty to have it worked out from the track.");
    originX_ = addField({.label = Text::tr("Origin x"), .help = originHelp}, {},
                        [this](auto value) { asked_.originX = value; });
    originY_ = addField({.label = Text::tr("Origin y"), .help = originHelp}, {},
                        [this](auto value) { asked_.originY = value; });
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

    connect(field, &QLineEdit::textEdited, this, [this, field, key, set](const QString& text) {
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

void ConventionsForm::showRow(QWidget* control, bool shown) {
    form_->setRowVisible(control->parentWidget() == this ? control : control->parentWidget(), shown);
}

bool ConventionsForm::isValid() const {
    return problem_->text().isEmpty();
}

void ConventionsForm::showProblem() {
    QStringList problems;
    for (const QLineEdit* field : {frameRate_, zero_, scale_, originX_, originY_}) {
        if (field->isVisibleTo(this) && !field->accessibleDescription().isEmpty()) {
            problems.append(field->accessibleDescription());
        }
    }
    problem_->setText(problems.join('\n'));
    showRow(problem_, !problems.isEmpty());
}

void ConventionsForm::showNeeds(const ConventionNeeds& needs) {
    showRow(timeTitle_, needs.frameRate);
    showRow(frameRate_, needs.frameRate);
    showRow(anglesTitle_, needs.turning);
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

void ConventionsForm::showApplied(const Conventions& applied) {
    const auto showSwitch = [&](QCheckBox* box, std::optional<bool> on) {
        box->setChecked(on.value_or(false));
        showRow(box, on.has_value());
    };
    const auto showField = [&](QLineEdit* field, std::optional<double> value) {
        field->setPlaceholderText(typesetNumber(value.value_or(0), 5));
        showRow(field, value.has_value());
    };
    showRow(zero_, applied.wrapped.has_value());
    showSwitch(degrees_,
               applied.angleUnit ? std::optional(applied.angleUnit == AngleUnit::Degrees) : std::nullopt);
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
