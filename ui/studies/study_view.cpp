#include "ui/studies/study_view.hpp"

#include "ui/lab/lab.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/arrow_keys.hpp"

namespace chaoslab::ui {

StudyView::StudyView(Lab& lab) : lab_(lab), figure_(plot_, lab.appearance()) {
    setAccessibleName(tr("Plot of the study"));
    setMinimumSize(240, 160);
    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &StudyView::settle);
    connect(&lab, &Lab::appearanceChanged, this, &StudyView::renewFigure);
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
    figure_.setRegion(region, StudyFigure::Redraw::Exact);
    update();
}

void StudyView::setMark(std::optional<Point> mark) {
    mark_ = mark;
    update();
}

ExportSource StudyView::source(const QString& name) const {
    return {.name = name,
            .figure =
                [plot = plot_, region = figure_.region()](const Appearance& appearance) {
                    return std::make_unique<StudyFigure>(plot, appearance, region);
                },
            .shownSize = size(),
            .moves = false};
}

std::optional<StudyPick> StudyView::pickAt(QPointF at) const {
    if (!mapping() || !mapping()->shows(at)) {
        return std::nullopt;
    }
    const Mapping& shown = *mapping();
    StudyPick pick{shown.valuesAt(at)};
    if (const std::optional<ColourMap> map = figure_.colourMap(); map && !map->cells.empty()) {
        const std::optional<int> column = map->columns.cellHolding(pick.point.x);
        const std::optional<int> row = map->rows.cellHolding(pick.point.y);
        if (!column || !row) {
            return std::nullopt;
        }
        return StudyPick{
            {map->columns.centreOf(*column), map->rows.centreOf(*row)}, {}, map->at(*column, *row)};
    }
    constexpr double reach = 5;
    const Range strip{shown.valuesAt(at - QPointF(reach, 0)).x, shown.valuesAt(at + QPointF(reach, 0)).x};
    double nearest = infinity;
    for (std::size_t i = 0; i < plot_->traces.size(); ++i) {
        const StudyTrace& trace = plot_->traces[i];
        for (const Point& point : trace.points) {
            if (trace.joined || strip.contains(point.x)) {
                const QPointF offset = shown.pointOf(point) - at;
                // A curve is read at the pointer's abscissa, however far above or below it passes.
                const double distance = std::hypot(offset.x(), offset.y() / (trace.joined ? 10 : 1));
                if (distance < nearest && (trace.joined || distance <= reach) && shown.shows(at + offset)) {
                    nearest = distance;
                    pick = {point, i};
                }
            }
        }
    }
    return pick;
}

std::vector<LegendEntry> StudyView::readout(const StudyPick& pick) const {
    const auto equation = [](const StudyAxis& named, const Axis& axis, double value) {
        return axis.readout(toQString(named.name), value, axis.range);
    };
    std::vector<LegendEntry> lines{{equation(plot_->x, mapping()->axes[0], pick.point.x)},
                                   {equation(plot_->y, mapping()->axes[1], pick.point.y)}};
    const Theme& theme = lab_.appearance().theme;
    if (pick.cell) {
        const ColourMap map = *figure_.colourMap();
        const bool named = std::isnan(*pick.cell) && !map.missingMeans.isEmpty();
        lines.push_back({named ? map.missingMeans : equation(plot_->map->colour, map.axis, *pick.cell),
                         map.colourOf(*pick.cell, theme)});
    } else if (pick.trace) {
        lines[0].colour = lines[1].colour = traceColour(*pick.trace, theme);
        if (const std::string& name = plot_->traces[*pick.trace].name; !name.empty()) {
            lines.insert(lines.begin(), {toQString(name)});
        }
    }
    return lines;
}

void StudyView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    figure_.paint(painter, size(), lab_.recording(), ExportingWidgets::medium());
    const PlotCanvas canvas(painter, size(), Medium::Screen, lab_.appearance());
    const auto ring = [&](Point point, double radius, const QColor& colour) {
        if (const QPointF at = mapping()->pointOf(point); mapping()->shows(at)) {
            painter.setBrush(Qt::NoBrush);
            for (const QPen& pen : {QPen(canvas.theme.panel, 4.5), QPen(colour, 2)}) {
                painter.setPen(pen);
                painter.drawEllipse(at, radius, radius);
            }
        }
    };
    if (mark_ && mapping()) {
        ring(*mark_, 7, canvas.theme[Ink::Heat]);
    }
    if (const auto pick = pointer() ? pickAt(*pointer()) : std::nullopt) {
        if (pick->trace) {
            ring(pick->point, 4, canvas.theme.text);
        }
        paintReadoutCard(canvas, rect(), readout(*pick), *pointer());
    }
}

/// Both axes have a range, which is up to date even if several moves come between two paintings.
PlotZoom StudyView::zoom() const {
    const StudyRegion region = figure_.shownRegion();
    return {mapping()->axes[0].places(region.x), mapping()->axes[1].places(region.y)};
}

void StudyView::setZoom(const PlotZoom& zoom) {
    const auto values = [&](std::size_t axis) {
        const Scale& scale = mapping()->axes[axis];
        return Range{scale.valueAt(zoom[axis]->low), scale.valueAt(zoom[axis]->high)};
    };
    figure_.setRegion(StudyRegion{values(0), values(1)}, StudyFigure::Redraw::Stretched);
    pause_.start();
    update();
}

void StudyView::settle() {
    figure_.setRegion(figure_.region(), StudyFigure::Redraw::Exact);
    update();
    if (isZoomed() && !isDragging()) {
        emit zoomed(figure_.shownRegion());
    }
}

std::function<void()> StudyView::clickAction(QPointF at) {
    if (const std::optional<StudyPick> pick = pickAt(at)) {
        return [this, pick] { emit picked(*pick); };
    }
    return {};
}

void StudyView::keyPressEvent(QKeyEvent* event) {
    if (const auto pick =
            isEnterKey(event->key()) && mapping() ? pickAt(mapping()->area.center()) : std::nullopt) {
        emit picked(*pick);
    } else {
        PlotView::keyPressEvent(event);
    }
}

} // namespace chaoslab::ui
