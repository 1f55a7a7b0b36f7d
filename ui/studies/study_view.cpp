#include "ui/studies/study_view.hpp"

#include "core/text/lists.hpp"
#include "ui/lab/lab.hpp"
#include "ui/plot/flow_marks.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/arrow_keys.hpp"

#include <QtEvents>

#include <numeric>

namespace chaoslab::ui {
namespace {

std::optional<StudyPick> pickCell(const ColourMap& map, StudyPick pick) {
    const std::optional<int> column = map.columns.cellHolding(pick.point.x);
    const std::optional<int> row = map.rows.cellHolding(pick.point.y);
    if (!column || !row) {
        return std::nullopt;
    }
    pick.point = {map.columns.centreOf(*column), map.rows.centreOf(*row)};
    pick.cell = map.at(*column, *row);
    return pick;
}

/// `pick` stays as it is if no trace is near.
StudyPick pickTrace(std::span<const Trace> traces, const Mapping& shown, QPointF at, StudyPick pick) {
    if (const auto marks = marksAt(traces, shown, at); !marks.empty()) {
        const auto [trace, index] = marks.front();
        return {traces[trace].points[index], trace, {}, pick.panel, index};
    }
    constexpr double reach = 5;
    const Range strip{shown.valuesAt(at - QPointF(reach, 0)).x, shown.valuesAt(at + QPointF(reach, 0)).x};
    const double x = pick.point.x;
    double nearest = infinity;
    for (std::size_t trace = 0; trace < traces.size(); ++trace) {
        const std::span<const Point> points = traces[trace].points;
        const bool bars = traces[trace].style == TraceStyle::Bars;
        const bool curve = bars || traces[trace].joined;
        const TraceStyle style = traces[trace].style;
        for (std::size_t i = 0;
             i < points.size() && style != TraceStyle::Guide && style < TraceStyle::Backdrop; ++i) {
            Point point = points[i];
            if (bars ? i + 1 == points.size() || x < point.x || x >= points[i + 1].x
                     : !curve && !strip.contains(point.x)) {
                continue;
            }
            point.x = bars ? std::midpoint(point.x, points[i + 1].x) : point.x;
            const QPointF offset = shown.pointOf(point) - at;
            // A curve is read at the pointer's abscissa, however far above or below it passes.
            const double distance =
                std::hypot(bars ? 0 : offset.x(), offset.y() / (curve && style < TraceStyle::Solid ? 10 : 1));
            const bool inSight =
                bars || shown.shows(at + (1 - 1e-9) * offset); // an end point may round outwards
            if (distance < nearest && (curve || distance <= reach) && inSight) {
                nearest = distance;
                pick = {point, trace, {}, pick.panel, i};
            }
        }
    }
    return pick;
}

/// "θ₁ = 12.5°", or the name of a category.
QString valueInWords(const StudyAxis& named, const Axis& axis, double value) {
    if (named.categories.empty() || std::isnan(value)) {
        return axis.readout(toQString(named.name), value, axis.range);
    }
    return toQString(named.categories.at(std::size_t(value)).label);
}

} // namespace

StudyView::StudyView(Lab& lab) : lab_(lab), figure_(plot_, lab.appearance()) {
    setAccessibleName(tr("Plot of the study"));
    setMinimumSize(240, 160);
    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &StudyView::settle);
    connect(&lab, &Lab::appearanceChanged, this, &StudyView::renewFigure);
    connect(&lab.player(), &Player::advanced, this, [this] {
        const Values& sliders = lab_.recording().main().frame.conditions.values;
        if (!figure_.study().figure.theory.empty() && std::exchange(sliders_, sliders) != sliders) {
            update();
        }
    });
}

void StudyView::setPlot(StudyPlot plot) {
    plot_ = std::make_shared<StudyPlot>(std::move(plot));
    std::vector<std::string> words = plot_->caveats;
    std::ranges::transform(plot_->findings, std::back_inserter(words), &Readout::text);
    setAccessibleDescription(toQString(joined(words, "\n")));
    renewFigure();
}

void StudyView::renewFigure() {
    figure_.setPlot(plot_, lab_.appearance());
    update();
}

void StudyView::showRegion(std::optional<StudyRegion> region) {
    pause_.stop();
    figure_.setRegion(region, Redraw::Exact);
    update();
}

void StudyView::setMark(std::optional<StudyPick> mark) {
    mark_ = mark;
    update();
}

void StudyView::setHighlight(std::optional<TracePlace> highlight) {
    if (highlight != figure_.highlight()) {
        figure_.setHighlight(highlight);
        update();
        emit highlightChanged();
    }
}

void StudyView::setStudy(const Study& study) {
    figure_.setStudy(study);
    update();
}

std::unique_ptr<Figure> StudyView::exportedFigure(const Appearance& appearance) const {
    auto figure = std::make_unique<StudyFigure>(plot_, appearance, figure_.region(), figure_.highlight());
    figure->setStudy(figure_.study());
    return figure;
}

std::optional<StudyPick> StudyView::pickAt(QPointF at) const {
    const std::size_t panel = figure_.panelAt(at);
    const std::optional<Mapping>& shown = figure_.mapping(panel);
    if (!shown || !shown->shows(at)) {
        return std::nullopt;
    }
    const PanelContent& content = figure_.contents().panels[panel];
    const StudyPick spot{.point = shown->valuesAt(at), .panel = panel};
    return content.map && !content.map->cells.empty() ? pickCell(*content.map, spot)
                                                      : pickTrace(content.traces, *shown, at, spot);
}

std::vector<LegendEntry> StudyView::readout(const StudyPick& pick) const {
    const PanelContent& content = figure_.contents().panels[pick.panel];
    const StudyPlot& plot = *content.plot;
    const Axes& axes = figure_.mapping(pick.panel)->axes;
    std::vector<LegendEntry> lines{{valueInWords(plot.x, axes[0], pick.point.x)},
                                   {valueInWords(plot.y, axes[1], content.inPlot(pick.point).y)}};
    if (pick.cell) {
        const ColourMap& map = *content.map;
        const bool named = std::isnan(*pick.cell) && !map.missingMeans.isEmpty();
        lines.push_back({named ? map.missingMeans : valueInWords(plot.map->colour, map.axis, *pick.cell),
                         map.colourOf(*pick.cell, lab_.appearance().theme)});
    } else if (pick.trace) {
        const StudyTrace& trace = plot.traces[*pick.trace];
        if (!trace.notes.empty()) {
            return transformed(trace.notes,
                               [](const std::string& note) { return LegendEntry{toQString(note)}; });
        }
        const auto amount = [](const Axis& axis, double value, int digits) {
            return toQString(withUnit(typesetNumber(axis.shown(value), digits).toStdString(), axis.unit));
        };
        if (trace.style == TraceStyle::Bars) {
            lines[0].label = valueInWords(plot.x, axes[0], trace.points[pick.index].x) + " … " +
                             amount(axes[0], trace.points[pick.index + 1].x, 4);
        }
        if (pick.index < trace.uncertainties.size() && !std::isnan(trace.uncertainties[pick.index])) {
            lines[1].label += " ± " + amount(axes[1], trace.uncertainties[pick.index], 2);
        }
        lines[0].colour = lines[1].colour = content.traces[*pick.trace].colour;
        if (!trace.name.empty()) {
            lines.insert(lines.begin(), {toQString(trace.name)});
        }
    }
    if (!content.title.isEmpty() && plot.title != plot.y.name) {
        lines.insert(lines.begin(), {content.title});
    }
    return lines;
}

void StudyView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    figure_.paint(painter, size(), lab_.recording(), ExportingWidgets::medium());
    const PlotCanvas canvas(painter, size(), Medium::Screen, lab_.appearance());
    const auto ring = [&](const StudyPick& pick, double radius, const QColor& colour) {
        const std::optional<Mapping>& shown = figure_.mapping(pick.panel);
        const QPointF at = shown ? shown->pointOf(pick.point) : QPointF(missing, missing);
        if (std::isfinite(at.x() + at.y()) && shown->area.adjusted(-1, -1, 1, 1).contains(at)) {
            painter.setBrush(Qt::NoBrush);
            for (const QPen& pen : {QPen(canvas.theme.panel, 4.5), QPen(colour, 2)}) {
                painter.setPen(pen);
                painter.drawEllipse(at, radius, radius);
            }
        }
    };
    if (mark_) {
        ring(*mark_, 7, canvas.theme[Ink::Heat]);
    }
    if (const auto pick = pointer() ? pickAt(*pointer()) : std::nullopt) {
        if (pick->trace) {
            ring(*pick, 4, canvas.theme.text);
        }
        paintReadoutCard(canvas, rect(), readout(*pick), *pointer());
    }
}

/// Both axes have a range, which is up to date even if several moves come between two paintings.
PlotZoom StudyView::zoom() const {
    const StudyRegion region = figure_.shownRegion(aimedPanel());
    return {mapping()->axes[0].places(region.x), mapping()->axes[1].places(region.y)};
}

void StudyView::setZoom(const PlotZoom& zoom) {
    const auto values = [&](std::size_t axis) {
        const Scale& scale = mapping()->axes[axis];
        return Range{scale.valueAt(zoom[axis]->low), scale.valueAt(zoom[axis]->high)};
    };
    figure_.setRegion(StudyRegion{values(0), values(1)}, Redraw::Stretched);
    pause_.start();
    update();
}

void StudyView::settle() {
    figure_.setRegion(figure_.region(), Redraw::Exact);
    update();
    if (isZoomed() && !isDragging()) {
        emit zoomed(*figure_.region());
    }
}

std::function<void()> StudyView::clickAction(QPointF at) {
    if (const std::optional<StudyPick> pick = pickAt(at)) {
        return [this, pick] { emit picked(*pick); };
    }
    return {};
}

bool StudyView::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type == QEvent::MouseButtonPress || type == QEvent::Wheel) && !isDragging()) {
        aimed_ = figure_.panelAt(static_cast<QSinglePointEvent*>(event)->position());
    } else if (type == QEvent::ShortcutOverride && figure_.highlight() &&
               static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept(); // before it ends a presentation
        return true;
    }
    return PlotView::event(event);
}

void StudyView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && figure_.highlight()) {
        setHighlight({});
    } else if (const auto pick =
                   isEnterKey(event->key()) && mapping() ? pickAt(mapping()->area.center()) : std::nullopt) {
        emit picked(*pick);
    } else {
        PlotView::keyPressEvent(event);
    }
}

} // namespace chaoslab::ui
