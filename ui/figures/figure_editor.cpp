#include "ui/figures/figure_editor.hpp"

#include "ui/figures/part_forms.hpp"
#include "ui/lab/lab.hpp"
#include "ui/plot/figure_words.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/wiring.hpp"

#include <QApplication>
#include <QToolTip>
#include <QtEvents>

namespace chaoslab::ui {
namespace {

using PartKind = FigurePart::Kind;

bool isNote(const FigurePart& part) {
    return part.kind == PartKind::Note || part.kind == PartKind::NoteTip;
}

/// No finer than a hand can place it, so that the numbers stay short.
Point roundedValuesAt(const Mapping& mapping, QPointF at) {
    const QRectF& area = mapping.area;
    at = {std::clamp(at.x(), area.left() + 1, std::max(area.left() + 1, area.right() - 1)),
          std::clamp(at.y(), area.top() + 1, std::max(area.top() + 1, area.bottom() - 1))};
    const Point values = mapping.valuesAt(at), step = mapping.valuesAt(at + QPointF(0.5, -0.5)) - values;
    const auto rounded = [](double value, double least, double factor) {
        const double grain = std::pow(10, std::floor(std::log10(std::abs(least * factor))));
        const double near = std::round(value * factor / grain) * grain / factor;
        return std::clamp(std::isfinite(near) ? near : value, StudyRegion::bounds.low,
                          StudyRegion::bounds.high) +
               0.0;
    };
    return {rounded(values.x, step.x, mapping.axes[0].factor),
            rounded(values.y, step.y, mapping.axes[1].factor)};
}

QString menuWords(const std::string& words) {
    const QString plain = plainText(toQString(words));
    return QString(plain.size() > 40 ? plain.left(39) + "…" : plain).replace('&', "&&");
}

} // namespace

FigureEditor::FigureEditor(Lab& lab, QWidget& view, std::function<const FigureLayout&()> layout)
    : QObject(&view), lab_(lab), view_(view), layout_(std::move(layout)) {
    view.setMouseTracking(true);
    view.installEventFilter(this);
}

PartForms FigureEditor::forms(PanelIndex panel) const {
    return {access_.spec(panel), access_.subject(panel), lab_.appearance().angles, view_.window()};
}

/// As it was painted, which tells the program's own words for it.
FigurePart FigureEditor::partLike(PartKind kind, std::size_t index, PanelIndex panel) const {
    const std::vector<FigurePart>& parts = layout_().parts;
    const auto found = std::ranges::find_if(parts, [&](const FigurePart& part) {
        return part.kind == kind && part.index == index && part.panel == panel;
    });
    return found == parts.end() ? FigurePart{.kind = kind, .index = index, .panel = panel} : *found;
}

const PaintedPlot* FigureEditor::plotOf(PanelIndex panel, std::size_t number) const {
    const std::vector<PaintedPlot>& plots = layout_().plots;
    const auto found = std::ranges::find_if(
        plots, [&](const PaintedPlot& plot) { return plot.panel == panel && plot.number == number; });
    return found == plots.end() ? nullptr : &*found;
}

void FigureEditor::open(PartForm* form, PanelIndex panel) {
    connect(form, &PartForm::chosen, this, [this, panel](const PartForm::Change& change) {
        FigureSpec spec = access_.spec(panel);
        change(spec);
        access_.change(panel, spec);
    });
    // It is about the document as it stands, which a lesson's next step or a new file would replace.
    connect(&lab_, &Lab::scenarioChanged, form, &QWidget::close, Qt::QueuedConnection);
    connect(this, &QObject::destroyed, form, &QWidget::close);
    form->open();
}

void FigureEditor::edit(const FigurePart& part) {
    const PartForms make = forms(part.panel);
    const std::size_t index = part.index;
    if (part.kind == PartKind::Title) {
        open(make.title(part.ownWords), part.panel);
    } else if (part.kind == PartKind::LegendEntry) {
        open(make.legend(part.ownWords), part.panel);
    } else if (part.kind == PartKind::Axis && index < make.subject.axes.size()) {
        std::optional<Range> shown;
        if (const PaintedPlot* plot = plotOf(part.panel, 0); plot && index < 2) {
            const Axis& axis = plot->mapping.axes[index];
            shown = {axis.valueAt(axis.range.low), axis.valueAt(axis.range.high)};
        }
        open(make.axis(index, part.ownWords, shown), part.panel);
    } else if (part.kind == PartKind::Theory && index < make.spec.theory.size() &&
               make.subject.axes.size() > 1) {
        open(make.theory(index, make.spec.theory[index]), part.panel);
    } else if (isNote(part) && index < make.spec.notes.size() && make.subject.axes.size() > 1) {
        open(make.note(index, make.spec.notes[index]), part.panel);
    }
}

void FigureEditor::addNote(PanelIndex panel, std::optional<QPointF> at, bool withArrow) {
    const PaintedPlot* plot = plotOf(panel, 0);
    for (const PaintedPlot& each : layout_().plots) {
        plot = at && each.panel == panel && each.mapping.shows(*at) ? &each : plot;
    }
    if (!plot) {
        return;
    }
    const QRectF& area = plot->mapping.area;
    const QPointF place = at && plot->mapping.shows(*at) ? *at : area.center();
    // An arrow points at the place, from the side that has more room.
    const QPointF aside(std::copysign(area.width() / 6, area.center().x() - place.x()),
                        std::copysign(area.height() / 5, area.center().y() - place.y() - 1));
    const FigureNote note{roundedValuesAt(plot->mapping, withArrow ? place + aside : place),
                          {},
                          withArrow ? std::optional(roundedValuesAt(plot->mapping, place)) : std::nullopt,
                          plot->number};
    const PartForms make = forms(panel);
    open(make.note(make.spec.notes.size(), note), panel);
}

void FigureEditor::fillMenu(QMenu& menu, bool forExport) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    if (!access_.spec) {
        return;
    }
    const std::vector<PaintedPlot>& plots = layout_().plots;
    const auto clicked = std::ranges::find_if(
        plots, [this](const PaintedPlot& plot) { return menuAt_ && plot.mapping.shows(*menuAt_); });
    const PanelIndex panel = clicked == plots.end() ? PanelIndex() : clicked->panel;
    fillMenuOf(menu, panel, forExport);
    for (std::size_t i = 0; !panel && access_.panelCount && i < access_.panelCount(); ++i) {
        fillMenuOf(*menu.addMenu(tr("Panel %1").arg(panelLetter(i))), i, forExport);
    }
    menuAt_.reset();
}

void FigureEditor::fillMenuOf(QMenu& menu, PanelIndex panel, bool forExport) {
    const FigureSpec spec = access_.spec(panel);
    const FigureSubject subject = access_.subject(panel);
    const auto addPart = [&](const QString& text, const FigurePart& part) {
        menu.addAction(text, this, [this, part] { edit(part); });
    };
    addPart(tr("&Title…"), partLike(PartKind::Title, 0, panel));
    const bool isPlot = subject.kind != FigureSubject::Kind::Scene && !subject.axes.empty();
    if (isPlot) {
        const std::array names =
            subject.flat ? std::array{tr("&Horizontal axis…"), tr("&Vertical axis…"), tr("Colour &scale…")}
                         : std::array{tr("&First axis…"), tr("&Second axis…"), tr("&Vertical axis…")};
        for (std::size_t i = 0; i < subject.axes.size(); ++i) {
            addPart(names[i], partLike(PartKind::Axis, i, panel));
        }
        addPart(tr("&Legend…"), {.kind = PartKind::LegendEntry, .panel = panel});
    }
    menu.addSeparator();
    const std::array invitations{tr("Add a theory &curve…"), tr("Add a hori&zontal line…"),
                                 tr("Add a ve&rtical line…")};
    for (std::size_t kind = 0; isPlot && subject.flat && kind < invitations.size(); ++kind) {
        menu.addAction(invitations[kind], this, [this, panel, kind] {
            const PartForms make = forms(panel);
            open(make.theory(make.spec.theory.size(), {static_cast<TheoryKind>(kind)}), panel);
        });
    }
    if (subject.flat && !subject.axes.empty() && plotOf(panel, 0)) {
        menu.addAction(tr("Add a &note…"), this, [this, panel, at = menuAt_] { addNote(panel, at, false); });
        menu.addAction(tr("Add an &arrow…"), this, [this, panel, at = menuAt_] { addNote(panel, at, true); });
    }
    menu.addSeparator();
    for (std::size_t i = 0; i < spec.theory.size(); ++i) {
        addPart(tr("Edit “%1”…").arg(menuWords(spec.theory[i].formula)),
                {.kind = PartKind::Theory, .index = i, .panel = panel});
    }
    for (std::size_t i = 0; i < spec.notes.size(); ++i) {
        addPart(spec.notes[i].text.empty() ? tr("Edit an arrow…")
                                           : tr("Edit “%1”…").arg(menuWords(spec.notes[i].text)),
                {.kind = PartKind::Note, .index = i, .panel = panel});
    }
    menu.addSeparator();
    for (const FigureSwitch& each : access_.switches(panel)) {
        FigureSpec flipped = spec;
        each.set(flipped, !each.isOn(spec));
        if (forExport || subject.kind == FigureSubject::Kind::Study || flipped.caption == spec.caption) {
            addCheckable(menu, each.label, each.isOn(spec),
                         [this, panel, flipped] { access_.change(panel, flipped); });
        }
    }
}

/// Returns whether the press was on something within a plot, which then is not to be clicked through.
bool FigureEditor::press(QPointF at) {
    const FigurePart* part = layout_().partAt(at);
    if (!part || part->kind == PartKind::Axis) {
        return false;
    }
    const std::vector<FigureNote> notes =
        isNote(*part) ? access_.spec(part->panel).notes : std::vector<FigureNote>();
    if (const PaintedPlot* plot =
            part->index < notes.size() ? plotOf(part->panel, notes[part->index].panel) : nullptr) {
        const FigureNote& note = notes[part->index];
        const Point held = part->kind == PartKind::NoteTip ? note.tip.value_or(note.at) : note.at;
        drag_ = {*part, plot->mapping, plot->mapping.pointOf(held) - at, at};
    }
    return true;
}

void FigureEditor::dragTo(QPointF at) {
    if (!drag_->moving &&
        (at - drag_->pressed).manhattanLength() < QApplication::startDragDistance() * toFigure_.m11() / 2) {
        return;
    }
    if (!std::exchange(drag_->moving, true)) {
        lab_.beginGesture();
    }
    const Drag drag = *drag_;
    FigureSpec spec = access_.spec(drag.part.panel);
    if (drag.part.index < spec.notes.size()) {
        FigureNote& note = spec.notes[drag.part.index];
        (drag.part.kind == PartKind::NoteTip ? note.tip.emplace() : note.at) =
            roundedValuesAt(drag.mapping, at + drag.offset);
        access_.change(drag.part.panel, spec);
    }
}

void FigureEditor::release() {
    if (const auto drag = std::exchange(drag_, {}); drag && drag->moving) {
        lab_.endGesture();
    }
}

bool FigureEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (!access_.spec) {
        return false;
    }
    if (type == QEvent::ContextMenu) {
        menuAt_ = toFigure_.map(QPointF(static_cast<QContextMenuEvent*>(event)->pos()));
    } else if (type == QEvent::Hide || type == QEvent::MouseButtonRelease) {
        release();
    } else if (type == QEvent::ToolTip) {
        const auto& help = *static_cast<QHelpEvent*>(event);
        if (const FigurePart* part = layout_().partAt(toFigure_.map(QPointF(help.pos())))) {
            QToolTip::showText(help.globalPos(),
                               isNote(*part) ? tr("Drag to move it, or double-click to edit it")
                                             : tr("Double-click to edit"),
                               &view_);
            return true;
        }
    }
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick &&
        type != QEvent::MouseMove) {
        return false;
    }
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    const QPointF at = toFigure_.map(mouse.position());
    const FigurePart* part = layout_().partAt(at);
    if (type == QEvent::MouseButtonPress) {
        return mouse.button() == Qt::LeftButton && press(at);
    }
    if (type == QEvent::MouseButtonDblClick) {
        if (part && mouse.button() == Qt::LeftButton) {
            edit(FigurePart(*part));
        }
        return part != nullptr;
    }
    if (drag_ && mouse.buttons().testFlag(Qt::LeftButton)) {
        dragTo(at);
        return true;
    }
    release(); // the release may have gone to a menu or another window
    if (part && mouse.buttons() == Qt::NoButton) {
        usualCursor_ = usualCursor_.value_or(view_.cursor());
        view_.setCursor(isNote(*part) ? Qt::SizeAllCursor : Qt::PointingHandCursor);
    } else if (const auto usual =
                   mouse.buttons() == Qt::NoButton ? std::exchange(usualCursor_, {}) : std::nullopt) {
        view_.setCursor(*usual);
    }
    return false;
}

} // namespace chaoslab::ui
