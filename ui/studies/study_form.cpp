#include "ui/studies/study_form.hpp"

#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"
#include "ui/charts/drawing/chart_content.hpp"
#include "ui/forms/controls.hpp"
#include "ui/forms/formula_dialog.hpp"
#include "ui/lab/lab.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/folding_heading.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace chaoslab::ui {
namespace {

/// Leaves the wheel to the form, as a turn of it would start a long computation.
class StudyChoiceBox final : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// The property in which a field keeps the text that its part of the draft was read from.
constexpr const char* lastReadText = "lastReadText";

/// Gives one control of a study the channel `id`. It needs nothing of the form, which may go with the old
/// system.
void studyFormula(const Study& before, const std::string& control, Scenario& scenario,
                  const std::string& id) {
    const auto study = std::ranges::find(scenario.studies, before);
    if (study == scenario.studies.end()) {
        return;
    }
    const System& system = *scenario.run.system;
    const Description description = system.describe(study->values);
    for (const StudyField& field : allFields({system, description, *study})) {
        for (const StudySetting& setting : field.controls()) {
            if (const auto* word = std::get_if<WordValue>(&setting.value);
                word && word->isChannel && setting.control == control) {
                word->set(id);
                if (setting.edited) {
                    setting.edited();
                }
            }
        }
    }
    checkStudy(system, *study);
    study->zoom = withFittingZoom(before, *study).zoom;
}

} // namespace

StudyForm::StudyForm(Lab& lab, const System& system, Study study)
    : lab_(lab), system_(system), accepted_(std::move(study)), draft_(accepted_) {
    setAccessibleName(tr("Settings of the study"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    connect(&lab, &Lab::appearanceChanged, this, &StudyForm::rebuild);
    connect(&lab, &Lab::scenarioChanged, this, [this] {
        // With another system the form is about to go.
        if (lab_.scenario().measurement != measurement_ && lab_.scenario().run.system == &system_) {
            rebuild();
        }
    });
    rebuild();
}

void StudyForm::setStudy(const Study& study) {
    accepted_ = study;
    draft_.zoom = study.zoom; // which no field shows
    if (study != draft_) {
        draft_ = study;
        rebuild();
    }
}

void StudyForm::rebuild() {
    const int scrolled = verticalScrollBar()->value();
    QString focused;
    for (QWidget* control : std::exchange(controls_, {})) {
        control->disconnect(this); // they refer to parts of a draft that is gone
        focused = control->hasFocus() ? control->objectName() : focused;
    }
    if (widget()) {
        takeWidget()->deleteLater();
    }
    description_ = system_.describe(draft_.values);
    measurement_ = lab_.scenario().measurement;
    rows_.clear();
    auto* form = new QWidget;
    form->setObjectName("form");
    column_ = addBox<QVBoxLayout>(form, {.margins = {10, 5, 10, 2}, .spacing = 2});

    auto* present = new QPushButton(tr("Use the present parameters"));
    present->setObjectName("use-present");
    present->setFocusPolicy(Qt::TabFocus);
    present->setToolTip(plainTooltip(
        tr("A study keeps the values that it was opened with. This gives it those of the scene.")));
    connect(present, &QPushButton::clicked, this, &StudyForm::presentValuesRequested);
    column_->addWidget(present);
    present->setHidden(bool(draft_.data));
    controls_.push_back(present);

    StudySettings first, more;
    for (const StudyField& field :
         allFields({system_, description_, draft_, lab_.appearance().angles, &measurement_})) {
        for (const StudySetting& setting : field.controls()) {
            (setting.behindMore ? more : first).push_back(setting);
        }
    }
    addControls(first);
    if (!more.empty()) {
        addMore(more);
    }
    column_->addStretch();
    form->setSizePolicy(QSizePolicy::Ignored,
                        QSizePolicy::Preferred); // large type must not push it out of view
    setWidget(form);
    stackTightRows();
    verticalScrollBar()->setValue(scrolled);
    if (const auto same = std::ranges::find(controls_, focused, &QWidget::objectName);
        same != controls_.end()) {
        (*same)->setFocus();
    }
}

void StudyForm::addControls(const StudySettings& settings) {
    for (const StudySetting& setting : settings) {
        if (!setting.beside || &setting == &settings.front()) {
            beginRow();
        }
        std::visit([&](const auto& value) { addControl(setting, value); }, setting.value);
    }
}

void StudyForm::addMore(const StudySettings& settings) {
    const auto isSet = [this](const StudySetting& setting) {
        return !setting.exactText(description_).empty();
    };
    if (!moreOpen_ && std::ranges::any_of(settings, isSet)) {
        moreOpen_ = true;
    }
    const bool open = moreOpen_.value_or(false);
    QToolButton* button = foldingHeading(tr("More"), open, nullptr);
    button->setObjectName("more");
    connect(button, &QToolButton::toggled, this, [this](bool on) {
        moreOpen_ = on;
        rebuild();
        // Once the new rows have their places, as many as fit come into view.
        QTimer::singleShot(
            0, this, [this] { verticalScrollBar()->setValue(widget()->findChild<QWidget*>("more")->y()); });
    });
    column_->addWidget(button);
    controls_.push_back(button);
    if (open) {
        addControls(settings);
    }
}

void StudyForm::beginRow() {
    const Row& row = rows_.emplace_back(Row{new QHBoxLayout, plainLabel("error")});
    row.fields->setSpacing(6);
    column_->addLayout(row.fields);
    column_->addWidget(row.problem);
    row.problem->hide();
}

void StudyForm::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    stackTightRows();
}

/// Fields stand side by side where their captions and choices fit, and else one below the other.
void StudyForm::stackTightRows() {
    const QMargins margins = column_->contentsMargins();
    const int room = width() - verticalScrollBar()->sizeHint().width() - margins.left() - margins.right();
    for (const auto& [row, problem] : rows_) {
        int widest = 0;
        for (int i = 0; i < row->count(); ++i) {
            const QLayout& cell = *row->itemAt(i)->layout();
            widest = std::max(widest, cell.itemAt(0)->widget()->sizeHint().width());
            if (const auto* box = qobject_cast<QComboBox*>(cell.itemAt(cell.count() - 1)->widget())) {
                widest = std::max(widest, fontMetrics().horizontalAdvance(box->currentText()) +
                                              2 * fontMetrics().height());
            }
        }
        const bool fits = row->count() * (widest + row->spacing()) - row->spacing() <= room;
        row->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    }
}

void StudyForm::addToRow(const StudySetting& setting, const QString& caption, QWidget* control) {
    QLabel* label = plainLabel("quiet", caption);
    label->setWordWrap(false);
    control->setObjectName(toQString(setting.control));
    control->setAccessibleName(caption);
    auto* cell = new QVBoxLayout;
    cell->setSpacing(1);
    for (QWidget* part : {static_cast<QWidget*>(label), control}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        cell->addWidget(part);
    }
    rows_.back().fields->addLayout(cell, 1);
    controls_.push_back(control);
}

void StudyForm::addControl(const StudySetting& setting, const WordValue& word) {
    auto* box = new StudyChoiceBox;
    for (const auto& [id, label] : word.options()) {
        box->addItem(toQString(label), toQString(id));
    }
    box->setCurrentIndex(box->findData(toQString(word.word)));
    box->setFocusPolicy(Qt::StrongFocus);
    box->setMaxVisibleItems(20);
    box->view()->setMinimumWidth(box->sizeHint().width());
    addToRow(setting, toQString(setting.label), box);
    const auto choose = [=, this, row = rows_.size() - 1] {
        word.set(box->currentData().toString().toStdString());
        const QString problem = submit(setting);
        rebuild(); // other fields depend on a choice
        showProblem(row, problem);
    };
    if (word.isChannel) {
        FormulaDialog::offerIn(*box, this, choose, [this, control = setting.control] {
            FormulaDialog::openFor(lab_, this, std::bind_front(studyFormula, accepted_, control));
        });
    } else {
        connect(box, &QComboBox::currentIndexChanged, this, choose);
    }
}

void StudyForm::addControl(const StudySetting& setting, const NumberValue& number) {
    Key key = setting.entered ? *setting.entered : number.key(description_);
    key.id = setting.label.str(); // by which messages name it
    const std::optional<double> value = number.get();
    const AngleUnit angles = lab_.appearance().angles;
    const QString shown = value ? toQString(roundedNumber(shownValue(*value, key.unit, angles),
                                                          key.kind == KeyKind::Whole ? 10 : 7))
                                : QString();
    addEntry(setting, nameWithUnit(toQString(setting.label), shownUnit(key.unit, angles)), shown,
             [=](const QString& text, Warnings* warnings) {
                 const bool empty = !setting.whenEmpty.empty() && text.trimmed().isEmpty();
                 number.set(empty ? std::nullopt
                                  : std::optional(key.parse(text.toStdString(), warnings, angles)));
             });
}

void StudyForm::addControl(const StudySetting& setting, const TextValue& text) {
    addEntry(setting, toQString(setting.label), toQString(text.text),
             [text](const QString& typed, Warnings* warnings) { text.set(typed.toStdString(), warnings); });
}

/// `read` puts what was typed into the draft, or throws InputError.
void StudyForm::addEntry(const StudySetting& setting, const QString& caption, const QString& shown,
                         const std::function<void(const QString&, Warnings*)>& read) {
    auto* field = new ValueField(shown);
    field->setPlaceholderText(toQString(setting.whenEmpty));
    field->setCursorPosition(0);
    field->setProperty(lastReadText, shown);
    addToRow(setting, caption, field);
    connect(field, &ValueField::abandoned, this, [this] {
        draft_ = accepted_;
        rebuild();
    });
    connect(field, &QLineEdit::editingFinished, this, [=, this, row = rows_.size() - 1] {
        if (!field->isModified()) {
            return; // what it shows is rounded
        }
        field->setModified(false);
        Warnings warnings;
        QString problem;
        try {
            read(field->text(), &warnings);
            field->setProperty(lastReadText, field->text());
            problem = submit(setting);
        } catch (const InputError& error) {
            problem = QString::fromUtf8(error.what());
        }
        markOnly(*field, problem);
        showProblem(row, problem.isEmpty() ? toQString(joined(warnings, "\n")) : problem);
    });
}

void StudyForm::addControl(const StudySetting& setting, const SwitchValue& value) {
    auto* box = new QCheckBox(toQString(setting.label));
    box->setObjectName(toQString(setting.control));
    box->setChecked(*value.place);
    auto* cell = new QVBoxLayout;
    cell->addWidget(box);
    rows_.back().fields->addLayout(cell, 1);
    controls_.push_back(box);
    connect(box, &QCheckBox::toggled, this, [=, this, row = rows_.size() - 1](bool on) {
        *value.place = on;
        const QString problem = submit(setting);
        rebuild();
        showProblem(row, problem);
    });
}

/// One problem is explained at a time, so any other bad entry gives way to the value that holds.
void StudyForm::markOnly(const ValueField& field, const QString& problem) {
    for (QWidget* control : controls_) {
        if (auto* each = dynamic_cast<ValueField*>(control)) {
            if (each != &field && each->property("invalid").toBool()) {
                each->setText(each->property(lastReadText).toString());
            }
            each->setAccessibleDescription(each == &field ? problem : QString());
            restyle(*each, "invalid", each == &field && !problem.isEmpty());
        }
    }
}

QString StudyForm::submit(const StudySetting& changed) {
    if (changed.edited) {
        changed.edited();
    }
    try {
        checkStudy(system_, draft_);
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
    draft_.zoom = withFittingZoom(accepted_, draft_).zoom;
    emit edited(Study(draft_));
    return {};
}

void StudyForm::showProblem(std::size_t row, const QString& problem) {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        QLabel* label = rows_[i].problem;
        label->setText(i == row ? problem : QString());
        label->setHidden(label->text().isEmpty());
        if (!label->isHidden()) { // it has no place until the form is laid out again
            QTimer::singleShot(0, label, [this, label] { ensureWidgetVisible(label, 0, 0); });
        }
    }
}

} // namespace chaoslab::ui
