#include "ui/forms/key_row.hpp"

#include "core/run/handout.hpp"
#include "core/run/lesson.hpp"
#include "ui/forms/controls.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/wiring.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace chaoslab::ui {

namespace {

double readableValue(const Key& key, double value, AngleUnit angles) {
    const double shown = shownValue(value, key.unit, angles);
    return key.kind != KeyKind::Real || roundedToDigits(shown, 5) == shown
               ? value
               : value / shown * roundedToDigits(shown, 4);
}

} // namespace

KeyRow::KeyRow(Lab& lab, const Key& key, QWidget* parent)
    : QWidget(parent), lab_(lab), key_(key), reset_(flatButton("restart", {}, this)),
      remark_(plainLabel("")) {
    setObjectName(toQString(key.id));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 3, 0, 3);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);

    reset_->setIconSize({12, 12});
    QSizePolicy keepsItsPlace = reset_->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(keepsItsPlace);
    grid->addWidget(reset_, 0, 1);
    connect(reset_, &QToolButton::clicked, this, [this] { enter(standard_); });

    if (key.kind == KeyKind::Switch) {
        buildSwitch(*grid);
    } else {
        name_ = plainLabel("");
        grid->addWidget(name_, 0, 0);
        key.kind == KeyKind::Choice ? buildChoice(*grid) : buildNumber(*grid);
    }

    if (!key.landmarks.empty()) {
        buildLandmarks(*grid);
    }

    remark_->setObjectName("remark");
    // A long word must not widen the form.
    remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    remark_->hide();
    grid->addWidget(remark_, 3, 0, 1, -1);
    connect(&lab, &Lab::scenarioChanged, this, [this] {
        if (handout_ != lab_.scenario().handout || standard_ != standardValue()) {
            setKey(Key(key_));
        }
    });
    setKey(key);
}

void KeyRow::buildLandmarks(QGridLayout& grid) {
    landmarks_ = flatButton("unfolded", tr("%1: named values").arg(toQString(key_.label)), this);
    landmarks_->setObjectName("landmark-button");
    landmarks_->setIconSize({12, 12});
    landmarks_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    landmarks_->setPopupMode(QToolButton::InstantPopup);
    landmarks_->setMenu(
        filledOnShow(new QMenu(landmarks_), [this](QMenu& menu) { fillLandmarkMenu(menu, lab_, key_); }));
    grid.addWidget(landmarks_, 2, 0, 1, -1, Qt::AlignRight);
}

void KeyRow::buildNumber(QGridLayout& grid) {
    slider_ = new FormSlider(this);
    field_ = new ValueField(this);
    field_->setAlignment(Qt::AlignRight);
    field_->setPlaceholderText(tr("not set"));

    withheld_ = plainLabel("quiet");

    grid.addWidget(slider_, 1, 0, 1, 2);
    grid.addWidget(withheld_, 1, 0, 1, 2);
    grid.addWidget(field_, 0, 2, 2, 1);
    connect(slider_, &FormSlider::grabbed, &lab_, &Lab::beginGesture);
    connect(slider_, &FormSlider::dropped, this, [this] {
        lab_.endGesture();
        refresh();
    });
    connect(slider_, &QSlider::valueChanged, this, [this](int position) {
        lab_.continueGesture(this);
        enter(mapping_->valueAt(position));
    });
    connect(field_, &QLineEdit::editingFinished, this, &KeyRow::readField);
    connect(field_, &ValueField::abandoned, this, [this] {
        field_->setModified(false);
        remark({}, false);
        refresh();
    });
}

void KeyRow::buildChoice(QGridLayout& grid) {
    chooser_ = new QComboBox(this);
    chooser_->setFocusPolicy(Qt::TabFocus);
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    grid.addWidget(chooser_, 1, 0, 1, 2);
    grid.setVerticalSpacing(2);
    connect(chooser_, &QComboBox::activated, this, [this] { enter(chooser_->currentData().toDouble()); });
}

void KeyRow::buildSwitch(QGridLayout& grid) {
    switch_ = new QCheckBox(this);
    switch_->setFocusPolicy(Qt::TabFocus);
    grid.addWidget(switch_, 0, 0);
    connect(switch_, &QCheckBox::clicked, this, [this](bool on) { enter(on ? 1.0 : 0.0); });
}

void KeyRow::setKey(const Key& key) {
    key_ = key;
    const AngleUnit angles = lab_.appearance().angles;
    const QString label = toQString(key.label);
    const QString timing =
        key.role == KeyRole::Parameter ? tr("A change acts at once.") : tr("A change restarts the run.");
    setToolTip(plainTooltip(
        tr("%1 %2\nIn files and commands: %3").arg(toQString(key.help), timing, toQString(key.id))));
    for (QWidget* control : std::initializer_list<QWidget*>{slider_, field_, chooser_, switch_}) {
        if (control) {
            control->setAccessibleName(label);
        }
    }
    if (switch_) {
        switch_->setText(label);
    } else {
        name_->setText(symbolAfterLabel(key).empty()
                           ? label
                           : label + QStringLiteral("\u00a0 ") + toQString(key.symbol));
    }
    if (slider_) {
        const QSignalBlocker blocker(slider_);
        mapping_.emplace(key, angles);
        slider_->setRange(0, mapping_->steps());
    }
    if (chooser_) {
        chooser_->clear();
        for (const Choice& choice : key.choices) {
            chooser_->addItem(toQString(choice.label), choice.value);
        }
    }
    handout_ = lab_.scenario().handout;
    standard_ = standardValue();
    const auto standard = isKeyLocked(handout_, key.id) ? std::nullopt : standard_;
    const QString back =
        standard ? tr("Back to %1").arg(toQString(key.shownText(*standard, angles))) : tr("Leave unset");
    reset_->setToolTip(plainTooltip(back));
    reset_->setAccessibleName(tr("%1: %2").arg(label, back));
    refresh();
}

/// A preset's own values are the defaults while it is open, and so are those of a lesson's step.
std::optional<double> KeyRow::standardValue() const {
    const System* system = lab_.scenario().run.system;
    if (const LessonStep* step = currentStep(lab_.scenario())) {
        const Run& own = step->setUp->run;
        return movesAlike(*own.system, *system) ? own.conditionsAt(step->start).values.find(key_.id)
                                                : key_.standard;
    }
    const Origin& origin = lab_.document().origin();
    const bool isPreset = !origin.preset.empty() && movesAlike(*origin.scenario.run.system, *system);
    const auto preset = isPreset ? origin.scenario.run.values.find(key_.id) : std::nullopt;
    return preset ? preset : key_.standard;
}

void KeyRow::showValues(const Values& values) {
    setVisible(key_.appliesTo(values));
    if (const auto value = values.find(key_.id); value != value_) {
        value_ = value;
        remark({}, false);
        refresh();
    }
}

void KeyRow::refresh() {
    const Handout& handout = lab_.scenario().handout;
    const bool locked = isKeyLocked(handout, key_.id);
    reset_->setVisible(!locked && value_ != standard_);
    showAccess(locked);
    if (field_ && (locked || !field_->isModified())) {
        const AngleUnit angles = lab_.appearance().angles;
        field_->setText(
            value_ ? toQString(shownUnlessHidden(
                         handout, key_, rounded_ ? readableValue(key_, *value_, angles) : *value_, angles))
                   : QString());
        field_->setCursorPosition(0);
        if (!slider_->isSliderDown()) { // the slider must not change its length under the pointer
            const QFontMetrics metrics = fontMetrics();
            field_->setFixedWidth(std::max(metrics.horizontalAdvance("0.15 N·m·s") + 3,
                                           metrics.horizontalAdvance(field_->text())) +
                                  18);
        }
    }
    if (slider_ && !slider_->isSliderDown() && mapping_->valueAt(slider_->value()) != value_) {
        const QSignalBlocker blocker(slider_);
        slider_->setValue(locked ? 0 : mapping_->positionOf(value_.value_or(0)));
    }
    if (chooser_) {
        chooser_->setCurrentIndex(chooser_->findData(static_cast<int>(value_.value_or(0))));
    }
    if (switch_) {
        switch_->setChecked(value_ == 1);
    }
}

void KeyRow::showAccess(bool locked) {
    for (QWidget* control : std::initializer_list<QWidget*>{slider_, chooser_, switch_}) {
        if (control) {
            control->setEnabled(!locked);
        }
    }
    if (field_) {
        const bool hidden = isKeyHidden(lab_.scenario().handout, key_.id);
        field_->setReadOnly(locked);
        slider_->setVisible(!locked);
        withheld_->setVisible(locked);
        withheld_->setText(hidden ? tr("Hidden: measure it") : locked ? tr("Locked") : QString());
    }
    if (landmarks_) {
        landmarks_->setVisible(!locked);
        const QString name = locked || !value_ ? QString() : landmarkName(key_, *value_);
        landmarks_->setText(name.isEmpty() ? tr("Choose") : name);
    }
}

void KeyRow::readField() {
    if (!field_->isModified()) {
        return; // the text is rounded: reading it back would change the value
    }
    field_->setModified(false);
    const std::string text = field_->text().toStdString();
    enter([&](Warnings& warnings) -> std::optional<double> {
        if (!key_.standard && trimmed(text).empty()) {
            return std::nullopt;
        }
        return key_.parse(text, &warnings, lab_.appearance().angles);
    });
    if (field_->hasFocus()) {
        field_->selectAll();
    }
}

void KeyRow::enter(std::optional<double> value) {
    enter([value](Warnings& /*warnings*/) { return value; });
}

void KeyRow::enter(const std::function<std::optional<double>(Warnings&)>& read) {
    bool wasRead = false;
    try {
        Warnings warnings;
        const std::optional<double> value = read(warnings);
        wasRead = true;
        if (value != value_) {
            const Key key = key_; // the change may replace this row's own
            value ? lab_.setValue(key, *value) : lab_.unsetValue(key);
            value_ = value;
        }
        remark(toQString(joined(warnings, "\n")), false);
    } catch (const InputError& error) {
        QString message = QString::fromUtf8(error.what());
        if (wasRead && !lab_.scenario().handout.hidden.empty()) { // it might quote a hidden value
            message = tr("This value does not go together with the others.");
        } else if (message.startsWith(toQString(key_.id))) { // here the key goes by its name in words
            message.replace(0, std::ssize(key_.id), toQString(key_.label));
        }
        remark(message, true);
    }
    refresh();
}

void KeyRow::remark(const QString& text, bool isError) {
    remark_->setText(text);
    remark_->setVisible(!text.isEmpty());
    restyle(*remark_, "role", isError ? "error" : "quiet");
    if (field_) {
        restyle(*field_, "invalid", isError);
    }
}

QString landmarkName(const Key& key, double value) {
    const auto found = std::ranges::find(key.landmarks, value, &Landmark::value);
    return found == key.landmarks.end() ? QString() : toQString(found->label);
}

void fillLandmarkMenu(QMenu& menu, Lab& lab, const Key& key) {
    const std::optional<double> present = lab.presentValues().find(key.id);
    for (const Landmark& landmark : key.landmarks) {
        const QString text = toQString(landmark.label) + '\t' +
                             toQString(key.shownText(landmark.value, lab.appearance().angles));
        addCheckable(menu, text, present == landmark.value,
                     [&lab, key, value = landmark.value] { lab.setValue(key, value); });
    }
}

} // namespace chaoslab::ui
