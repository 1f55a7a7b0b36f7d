#include "ui/studies/study_form.hpp"

#include "core/studies/study_choices.hpp"
#include "core/studies/study_job.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/study_solver.hpp"
#include "ui/charts/drawing/chart_content.hpp"
#include "ui/forms/controls.hpp"
#include "ui/lab/lab.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/number_field.hpp"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

namespace chaoslab::ui {
namespace {

/// Leaves the wheel to the form, as a turn of it would start a long computation.
class StudyChoiceBox final : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QString labelWithSymbol(const Text& label, const std::string& symbol) {
    return toQString(label.str() + ' ' + symbol).trimmed();
}

/// The property in which a field keeps the text that its part of the draft was read from.
constexpr const char* lastReadText = "lastReadText";

/// One problem is explained at a time, so any other bad entry gives way to the value that holds.
void markOnly(ValueField& field, const QString& problem) {
    for (ValueField* each : field.parentWidget()->findChildren<ValueField*>()) {
        if (each != &field && each->property("invalid").toBool()) {
            each->setText(each->property(lastReadText).toString());
        }
        each->setAccessibleDescription(each == &field ? problem : QString());
        restyle(*each, "invalid", each == &field && !problem.isEmpty());
    }
}

Key countKey(const Text& label) {
    return {.label = label, .kind = KeyKind::Whole, .limits = {1, 1e9}};
}

} // namespace

StudyForm::StudyForm(Lab& lab, const System& system, Study study)
    : lab_(lab), system_(system), accepted_(std::move(study)), draft_(accepted_) {
    setAccessibleName(tr("Settings of the study"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    connect(&lab, &Lab::appearanceChanged, this, &StudyForm::rebuild);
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
    if (QWidget* old = widget()) {
        for (QWidget* control : old->findChildren<QWidget*>()) {
            control->disconnect(this); // they refer to parts of a draft that is gone
            focused = control->hasFocus() ? control->objectName() : focused;
        }
        takeWidget()->deleteLater();
    }
    description_ = system_.describe(draft_.values);
    problems_.clear();
    auto* sheet = new QWidget;
    sheet->setObjectName("form");
    rows_ = new QVBoxLayout(sheet);
    rows_->setContentsMargins(10, 6, 10, 8);
    rows_->setSpacing(4);

    auto* present = new QPushButton(tr("Use the present parameters"));
    present->setObjectName("use-present");
    present->setFocusPolicy(Qt::TabFocus);
    present->setToolTip(plainTooltip(
        tr("A study keeps the values that it was opened with. This gives it those of the scene.")));
    connect(present, &QPushButton::clicked, this, &StudyForm::presentValuesRequested);
    rows_->addWidget(present);

    if (auto* sweep = std::get_if<SweepStudy>(&draft_.what)) {
        addSettings(*sweep);
    } else if (auto* section = std::get_if<SectionStudy>(&draft_.what)) {
        addSettings(*section);
    } else if (auto* spectrum = std::get_if<SpectrumStudy>(&draft_.what)) {
        beginRow();
        addChannel("channel", tr("Spectrum of"), spectrum->channel);
    } else if (auto* returns = std::get_if<ReturnMapStudy>(&draft_.what)) {
        beginRow();
        addChannel("channel", tr("Peaks of"), returns->channel);
    }
    addTiming();
    rows_->addStretch();
    sheet->setSizePolicy(QSizePolicy::Ignored,
                         QSizePolicy::Preferred); // large type must not push it out of view
    setWidget(sheet);
    stackTightRows();
    verticalScrollBar()->setValue(scrolled);
    if (auto* control = focused.isEmpty() ? nullptr : sheet->findChild<QWidget*>(focused)) {
        control->setFocus();
    }
}

void StudyForm::addSettings(SweepStudy& sweep) {
    addVariation(sweep, 0);
    addVariation(sweep, 1);
    Options measures;
    for (int kind = 0; kind <= static_cast<int>(MeasureKind::Strobe); ++kind) {
        measures.emplace_back(std::to_string(kind), toQString(nameOf(static_cast<MeasureKind>(kind))));
    }
    beginRow();
    Measure& measure = sweep.measure;
    addChoice("measure", tr("Measure"), measures, std::to_string(static_cast<int>(measure.kind)),
              [this, &measure](const std::string& id) {
                  Measure chosen{static_cast<MeasureKind>(std::stoi(id)), measure.channel};
                  if (chosen.kind < MeasureKind::Period) {
                      chosen.channel.clear();
                  } else if (chosen.channel.empty()) {
                      chosen.channel = description_.channels.front().id;
                  }
                  draft_ = withMeasure(system_, draft_, chosen);
              });
    if (!measure.channel.empty()) {
        addChannel("channel", tr("Of"), measure.channel);
    }
}

void StudyForm::addVariation(SweepStudy& sweep, std::size_t index) {
    const bool second = index > 0;
    const bool varied = index < sweep.vary.size();
    Options keys;
    if (second) {
        keys.emplace_back("", tr("Nothing else"));
    }
    for (const Key* key : description_.keys()) {
        // The method is the study's own, not the one among its values.
        const bool applies = key->condition && key->condition->key == "method"
                                 ? suitsMethod(system_, draft_, key->id)
                                 : key->appliesTo(draft_.values);
        const bool suits = key->kind == KeyKind::Real && key->role != KeyRole::Structure && applies;
        if (suits || (varied && key->id == sweep.vary[index].key)) {
            keys.emplace_back(key->id, labelWithSymbol(key->label, key->symbol));
        }
    }
    beginRow();
    addChoice(second ? "key2" : "key1", second ? tr("And vary") : tr("Vary"), keys,
              varied ? sweep.vary[index].key : "", [this, &sweep, index](const std::string& id) {
                  if (id.empty()) {
                      sweep.vary.resize(1);
                      return;
                  }
                  if (index == sweep.vary.size()) { // a map has as many cases as the square of a curve's
                      sweep.vary[0].count = std::min(sweep.vary[0].count, 128);
                      sweep.vary.push_back({.count = sweep.vary[0].count});
                  }
                  const Range slider = description_.key(id).slider;
                  sweep.vary[index] = {id, slider.empty() ? 0 : slider.low, slider.empty() ? 1 : slider.high,
                                       sweep.vary[index].count};
              });
    if (varied) {
        Variation& variation = sweep.vary[index];
        const Key& key = description_.key(variation.key);
        const auto end = [&](const Text& label) {
            return Key{.label = label, .unit = key.unit, .limits = key.limits};
        };
        beginRow();
        addNumber(second ? "from2" : "from1", end(Text::tr("From")), variation.from,
                  [&variation](auto value) { variation.from = *value; });
        addNumber(second ? "to2" : "to1", end(Text::tr("To")), variation.to,
                  [&variation](auto value) { variation.to = *value; });
        addNumber(second ? "count2" : "count1", countKey(Text::tr("Count")), variation.count,
                  [&variation](auto value) { variation.count = int(*value); });
    }
}

void StudyForm::addSettings(SectionStudy& section) {
    beginRow();
    addChannel("channel", tr("Plane of"), section.channel);
    beginRow();
    const Unit unit = chartChannel(description_, section.channel).value_or(Channel()).unit;
    addNumber("plane", {.label = Text::tr("At"), .unit = unit}, section.value,
              [&section](auto value) { section.value = *value; });
    addChoice(
        "direction", tr("Crossed"), {{"0", tr("Upwards")}, {"1", tr("Downwards")}, {"2", tr("Both ways")}},
        std::to_string(static_cast<int>(section.direction)),
        [&section](const std::string& id) { section.direction = static_cast<Crossing>(std::stoi(id)); });
    if (section.columns.size() >= 2) {
        beginRow();
        addChannel("across", tr("Across"), section.columns[0]);
        addChannel("upright", tr("Up"), section.columns[1]);
    }
    if (!energySurfaceError(system_, draft_.values)) {
        beginRow();
        addNumber(
            "energy", {.label = Text::tr("Energy"), .unit = Unit::Joule}, section.energy,
            [&section](auto value) {
                section.energy = value;
                section.orbits = value ? section.orbits : 1;
                section.through.clear(); // they may lie beyond the new energy's reach
            },
            tr("This run's"));
        addNumber("orbits", countKey(Text::tr("Orbits")), section.orbits,
                  [&section](auto value) { section.orbits = int(*value); });
    }
}

void StudyForm::addTiming() {
    const Unit time = description_.timeUnit;
    beginRow();
    addNumber("transient", {.label = Text::tr("Transient"), .unit = time, .limits = nonNegative},
              draft_.transient, [this](auto value) { draft_.transient = *value; });
    addNumber("duration", {.label = Text::tr("Duration"), .unit = time, .limits = positive}, draft_.duration,
              [this](auto value) { draft_.duration = *value; });
    if (const Key* method = description_.findKey("method")) {
        Options methods{{"", tr("Automatic")}};
        for (const Choice& choice : method->choices) {
            methods.emplace_back(choice.id, toQString(choice.label));
        }
        beginRow();
        addChoice("method", tr("Method"), methods,
                  draft_.method ? method->exactText(static_cast<int>(*draft_.method)) : "",
                  [this, method](const std::string& id) {
                      draft_.method = id.empty() ? std::nullopt
                                                 : std::optional(static_cast<Method>(int(method->parse(id))));
                      if (draft_.method > lastFixedStepMethod) {
                          draft_.dt.reset();
                      } else {
                          draft_.tolerance.reset();
                      }
                  });
        const bool adaptive = !suitsMethod(system_, draft_, "dt");
        const char* id = adaptive ? "tolerance" : "dt";
        std::optional<double>& setting = adaptive ? draft_.tolerance : draft_.dt;
        if (!isVaried(draft_, id)) {
            addNumber(
                id, description_.key(id), setting, [&setting](auto value) { setting = value; },
                tr("Automatic"));
        }
    }
}

void StudyForm::beginRow() {
    row_ = new QHBoxLayout;
    row_->setSpacing(6);
    rows_->addLayout(row_);
    rows_->addWidget(problems_.emplace_back(plainLabel("error")));
    problems_.back()->hide();
}

void StudyForm::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    stackTightRows();
}

/// Fields stand side by side where their captions and choices fit, and else one below the other.
void StudyForm::stackTightRows() {
    const QMargins margins = rows_->contentsMargins();
    const int room = width() - verticalScrollBar()->sizeHint().width() - margins.left() - margins.right();
    for (QBoxLayout* row : rows_->findChildren<QBoxLayout*>(Qt::FindDirectChildrenOnly)) {
        int widest = 0;
        for (int i = 0; i < row->count(); ++i) {
            const QLayout& cell = *row->itemAt(i)->layout();
            widest = std::max(widest, cell.itemAt(0)->widget()->sizeHint().width());
            if (const auto* box = qobject_cast<QComboBox*>(cell.itemAt(1)->widget())) {
                widest = std::max(widest, fontMetrics().horizontalAdvance(box->currentText()) +
                                              2 * fontMetrics().height());
            }
        }
        const bool fits = row->count() * (widest + row->spacing()) - row->spacing() <= room;
        row->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    }
}

void StudyForm::addToRow(const char* name, const QString& caption, QWidget* control) {
    QLabel* label = plainLabel("quiet");
    label->setText(caption);
    label->setWordWrap(false);
    control->setObjectName(name);
    control->setAccessibleName(caption);
    auto* cell = new QVBoxLayout;
    cell->setSpacing(1);
    for (QWidget* part : {static_cast<QWidget*>(label), control}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        cell->addWidget(part);
    }
    row_->addLayout(cell, 1);
}

void StudyForm::addChoice(const char* name, const QString& caption, const Options& options,
                          const std::string& chosen, const Choose& choose) {
    auto* box = new StudyChoiceBox;
    for (const auto& [id, label] : options) {
        box->addItem(label, toQString(id));
    }
    box->setCurrentIndex(box->findData(toQString(chosen)));
    box->setFocusPolicy(Qt::StrongFocus);
    box->setMaxVisibleItems(20);
    box->view()->setMinimumWidth(box->sizeHint().width());
    addToRow(name, caption, box);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, choose, row = problems_.size() - 1] {
        choose(box->currentData().toString().toStdString());
        const QString problem = submit();
        rebuild(); // other fields depend on a choice
        showProblem(row, problem);
    });
}

void StudyForm::addChannel(const char* name, const QString& caption, std::string& channel) {
    Options channels;
    for (const Channel& each : description_.channels) {
        if (!each.diagnostic || each.id == channel) {
            channels.emplace_back(each.id, tr("%1: %2").arg(toQString(each.symbol), toQString(each.label)));
        }
    }
    addChoice(name, caption, channels, channel, [this, &channel](const std::string& id) {
        channel = id;
        if (auto* section = std::get_if<SectionStudy>(&draft_.what)) {
            section->through.clear(); // they were points of another plot
        }
    });
}

void StudyForm::addNumber(const char* name, Key key, std::optional<double> value, const Enter& enter,
                          const QString& whenEmpty) {
    key.id = key.label.str(); // by which messages name it
    const AngleUnit angles = lab_.appearance().angles;
    const QString shown = value ? toQString(roundedNumber(shownValue(*value, key.unit, angles),
                                                          key.kind == KeyKind::Whole ? 10 : 7))
                                : QString();
    auto* field = new ValueField(shown);
    field->setPlaceholderText(whenEmpty);
    field->setCursorPosition(0);
    field->setProperty(lastReadText, shown);
    addToRow(name, nameWithUnit(toQString(key.label), shownUnit(key.unit, angles)), field);
    connect(field, &ValueField::abandoned, this, [this] {
        draft_ = accepted_;
        rebuild();
    });
    connect(field, &QLineEdit::editingFinished, this, [=, this, row = problems_.size() - 1] {
        if (!field->isModified()) {
            return; // what it shows is rounded
        }
        field->setModified(false);
        Warnings warnings;
        QString problem;
        try {
            const bool empty = !whenEmpty.isEmpty() && field->text().trimmed().isEmpty();
            enter(empty ? std::nullopt
                        : std::optional(key.parse(field->text().toStdString(), &warnings, angles)));
            field->setProperty(lastReadText, field->text());
            problem = submit();
        } catch (const InputError& error) {
            problem = QString::fromUtf8(error.what());
        }
        markOnly(*field, problem);
        showProblem(row, problem.isEmpty() ? toQString(joined(warnings, "\n")) : problem);
    });
}

QString StudyForm::submit() {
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
    for (std::size_t i = 0; i < problems_.size(); ++i) {
        problems_[i]->setText(i == row ? problem : QString());
        problems_[i]->setHidden(problems_[i]->text().isEmpty());
    }
}

} // namespace chaoslab::ui
