#include "ui/figures/part_forms.hpp"

#include "core/figures/figure_text.hpp"
#include "core/studies/study_settings.hpp"
#include "ui/theme/style.hpp"
#include "ui/type/mixed_text.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace chaoslab::ui {
namespace {

std::string wordsIn(const QLineEdit& edit) {
    std::string words = figureWords(edit.text().trimmed().toStdString());
    checkMathematics(toQString(words));
    return words;
}

/// Words that are still the program's own stay so, and follow the language and the units.
std::optional<std::string> unlessOwn(const QLineEdit& edit, const QString& own) {
    return edit.text() == own ? std::nullopt : std::optional(wordsIn(edit));
}

template <class Item>
void putAt(std::vector<Item>& items, std::size_t index, const Item& item) {
    if (index < items.size()) {
        items[index] = item;
    } else if (items.size() < mostFigureMarks) {
        items.push_back(item);
    } else {
        throw InputError(Text::tr("a figure has at most %1 each of lines, notes and names in its legend")
                             .arg(double{mostFigureMarks}));
    }
}

template <class Item>
void removeAt(std::vector<Item>& items, std::size_t index) {
    if (index < items.size()) {
        items.erase(items.begin() + std::ptrdiff_t(index));
    }
}

QString mathematicsHint() {
    return PartForms::tr("$\\theta_1^2$ gives mathematics. Leave it empty for none.");
}

} // namespace

std::function<std::optional<double>()> PartForms::addCoordinate(PartForm& form, const QString& label,
                                                                std::size_t axis, std::optional<double> value,
                                                                const QString& placeholder) const {
    const Unit unit = subject.axes.at(axis).unit;
    const AngleUnit shownIn = spec.axes[axis].ticks == TickChoice::Pi ? AngleUnit::Radians : angles;
    const QString text = value ? toQString(roundedNumber(shownValue(*value, unit, shownIn), 8)) : QString();
    const QLineEdit* edit = form.addText(nameWithUnit(label, shownUnit(unit, shownIn)), text, placeholder);
    return [=]() -> std::optional<double> {
        if (edit->text() == text || edit->text().trimmed().isEmpty()) {
            return edit->text() == text ? value : std::nullopt;
        }
        return readingFrom(label.toStdString(),
                           [&] { return parseCoordinate(edit->text().toStdString(), unit, shownIn); });
    };
}

PartForm* PartForms::title(const QString& own) const {
    auto* form = new PartForm(tr("Title"), parent);
    const QLineEdit* text = form->addText(tr("Title"), spec.title ? toQString(*spec.title) : own);
    form->addHint(mathematicsHint());
    form->addAlternative(tr("&Reset"), [](FigureSpec& figure) { figure.title.reset(); });
    form->setChange(spec, [=](FigureSpec& figure) { figure.title = unlessOwn(*text, own); });
    return form;
}

PartForm* PartForms::axis(std::size_t index, const QString& own, std::optional<Range> shown) const {
    const AxisSpec& was = spec.axes[index];
    const AxisQuantity quantity = subject.axes.at(index);
    auto* form = new PartForm(tr("Axis"), parent);
    const QLineEdit* label = form->addText(tr("Label"), was.label ? toQString(*was.label) : own);
    form->addHint(mathematicsHint());
    const auto from = addCoordinate(
        *form, tr("From"), index, was.range ? std::optional(was.range->low) : std::nullopt, tr("automatic"));
    const auto to = addCoordinate(*form, tr("To"), index,
                                  was.range ? std::optional(was.range->high) : std::nullopt, tr("automatic"));
    // In the order of the enumerators.
    const QComboBox* ticks =
        form->addChoice(tr("Ticks"), {tr("Automatic"), tr("Decimal"), tr("Multiples of π")}, int(was.ticks));
    const QCheckBox* logarithmic =
        form->addCheck(tr("&Log scale"), was.logarithmic.value_or(quantity.logarithmic));
    form->addAlternative(tr("&Reset"), [index](FigureSpec& figure) { figure.axes[index] = {}; });
    form->setChange(spec, [=](FigureSpec& figure) {
        AxisSpec axis{.label = unlessOwn(*label, own),
                      .ticks = static_cast<TickChoice>(ticks->currentIndex())};
        if (const std::optional<double> low = from(), high = to(); low || high) {
            if (!shown && !(low && high)) {
                throw InputError(Text::tr("a range needs both its ends"));
            }
            axis.range = {low ? *low : shown->low, high ? *high : shown->high};
        }
        if (logarithmic->isChecked() != quantity.logarithmic) {
            axis.logarithmic = logarithmic->isChecked();
        }
        checkAxis(axis, quantity);
        figure.axes[index] = axis;
    });
    return form;
}

PartForm* PartForms::legend(const QString& entry) const {
    auto* form = new PartForm(tr("Legend"), parent);
    const auto named = std::ranges::find(spec.legendNames, entry.toStdString(), &LegendName::of);
    const QLineEdit* text = nullptr;
    if (!entry.isEmpty()) {
        text = form->addText(tr("Entry"), named == spec.legendNames.end() ? entry : toQString(named->text));
        form->addHint(mathematicsHint());
    }
    const QComboBox* place = nullptr;
    if (subject.kind != FigureSubject::Kind::Scene) { // in the order of the enumerators
        place = form->addChoice(tr("Place"),
                                {tr("Above the plot"), tr("Top left"), tr("Top right"), tr("Bottom left"),
                                 tr("Bottom right"), tr("No legend")},
                                int(spec.legend));
    }
    form->addAlternative(tr("&Reset"), [](FigureSpec& figure) {
        figure.legend = LegendPlace::Above;
        figure.legendNames.clear();
    });
    form->setChange(spec, [=](FigureSpec& figure) {
        figure.legend = place ? static_cast<LegendPlace>(place->currentIndex()) : figure.legend;
        std::erase_if(figure.legendNames,
                      [&](const LegendName& name) { return toQString(name.of) == entry; });
        if (const auto words = text ? unlessOwn(*text, entry) : std::nullopt) {
            putAt(figure.legendNames, mostFigureMarks, {figureWords(entry.toStdString()), *words});
        }
    });
    return form;
}

PartForm* PartForms::theory(std::size_t index, const TheoryLine& line) const {
    const bool isCurve = line.kind == TheoryKind::Curve;
    const AxisQuantity& along = subject.axes.at(line.kind == TheoryKind::VerticalLine ? 0 : 1);
    auto* form = new PartForm(isCurve ? tr("Theory curve") : tr("Reference line"), parent);
    const QLineEdit* formula = form->addText(isCurve ? tr("Formula") : tr("Value"), toQString(line.formula));
    QStringList keys;
    for (const auto& [id, value] : subject.sliders) {
        if (keys.size() < 16 && std::ranges::count(subject.variedKeys, id) == 0 && !isSolverKey(id) &&
            id != "copies" && id != "spread") {
            keys << toQString(id);
        }
    }
    const std::string& across = subject.axes.front().id;
    form->addHint(isCurve ? tr("Write it in SI units and radians, with %1 for the horizontal axis. It "
                               "follows the sliders: %2.")
                                .arg(across.empty() ? "x" : toQString(across), keys.join(", "))
                          : tr("Write a number as the axis shows it, or a formula in SI units and radians "
                               "that follows the sliders: %1.")
                                .arg(keys.join(", ")));
    const QLineEdit* label = form->addText(tr("Label"), toQString(line.label),
                                           isCurve ? toQString(Text::tr("Theory")) : QString());
    if (index < spec.theory.size()) {
        form->addAlternative(tr("&Remove"), [index](FigureSpec& figure) { removeAt(figure.theory, index); });
    }
    const AngleUnit shownIn = spec.axes[line.kind == TheoryKind::VerticalLine ? 0 : 1].ticks == TickChoice::Pi
                                  ? AngleUnit::Radians
                                  : angles;
    form->setChange(spec, [=, unit = along.unit, subject = subject](FigureSpec& figure) {
        const std::string typed = formula->text().toStdString();
        TheoryLine next = typed == line.formula ? line : parseTheoryLine(line.kind, typed, unit, shownIn);
        if (typed.find('#') == std::string::npos || !label->text().isEmpty()) {
            next.label = wordsIn(*label);
        }
        checkFigure({.theory = {next}}, subject);
        putAt(figure.theory, index, next);
    });
    return form;
}

PartForm* PartForms::note(std::size_t index, const FigureNote& note) const {
    auto* form = new PartForm(note.tip ? tr("Arrow") : tr("Note"), parent);
    const QLineEdit* text = form->addText(tr("Text"), toQString(note.text));
    form->addHint(tr("$\\theta_1^2$ gives mathematics. You can drag the note, and the tip of its arrow."));
    const auto x = addCoordinate(*form, tr("Across"), 0, note.at.x);
    const auto y = addCoordinate(*form, tr("Up"), 1, note.at.y);
    const auto tipX = addCoordinate(*form, tr("Tip, across"), 0,
                                    note.tip ? std::optional(note.tip->x) : std::nullopt, tr("no arrow"));
    const auto tipY = addCoordinate(*form, tr("Tip, up"), 1,
                                    note.tip ? std::optional(note.tip->y) : std::nullopt, tr("no arrow"));
    if (index < spec.notes.size()) {
        form->addAlternative(tr("&Remove"), [index](FigureSpec& figure) { removeAt(figure.notes, index); });
    }
    form->setChange(spec, [=](FigureSpec& figure) {
        const std::array numbers{x(), y(), tipX(), tipY()};
        if (!numbers[0] || !numbers[1] || numbers[2].has_value() != numbers[3].has_value()) {
            throw InputError(Text::tr("a place needs both its coordinates"));
        }
        const FigureNote next{{*numbers[0], *numbers[1]},
                              wordsIn(*text),
                              numbers[2] ? std::optional(Point{*numbers[2], *numbers[3]}) : std::nullopt,
                              note.panel};
        if (next.text.empty() && !next.tip) {
            throw InputError(Text::tr("a note needs a text or an arrow"));
        }
        putAt(figure.notes, index, next);
    });
    return form;
}

} // namespace chaoslab::ui
