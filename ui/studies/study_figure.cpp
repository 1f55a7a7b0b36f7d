#include "ui/studies/study_figure.hpp"

#include "ui/plot/legend.hpp"
#include "ui/plot/traces.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

Axis studyAxis(const StudyAxis& axis, Range values, AngleUnit angles) {
    const Scale scale = Scale::of(axis.unit, angles, axis.logarithmic);
    return {scale, scale.places(values), nameWithUnit(toQString(axis.name), scale.unit)};
}

/// None for a lone trace, which the axes name, or for more than the eye could match to their colours.
std::vector<LegendEntry> namedTraces(const StudyPlot& plot, const Theme& theme) {
    std::vector<LegendEntry> entries;
    for (std::size_t i = 0; i < plot.traces.size(); ++i) {
        if (!plot.traces[i].name.empty()) {
            entries.push_back({toQString(plot.traces[i].name), traceColour(i, theme)});
        }
    }
    constexpr std::size_t most = 10;
    entries.resize(plot.traces.size() > 1 && entries.size() <= most ? entries.size() : 0);
    return entries;
}

/// A map of two like quantities over like ranges is not stretched.
bool isSquareMap(const StudyPlot& plot) {
    return plot.map && plot.x.unit == plot.y.unit &&
           std::abs(plot.x.range.length() / plot.y.range.length() - 1) < 0.05;
}

} // namespace

QColor traceColour(std::size_t trace, const Theme& theme) {
    using enum Ink;
    constexpr std::array order{First, Second, Third, Fourth, Fifth, Sixth, Water, Heat, Work, Muted};
    return theme[order[trace % order.size()]];
}

void StudyFigure::setPlot(std::shared_ptr<const StudyPlot> plot, const Appearance& appearance) {
    plot_ = std::move(plot);
    appearance_ = appearance;
    marks_ = {};
    notes_.clear();
}

void StudyFigure::setRegion(std::optional<StudyRegion> region, Redraw redraw) {
    region_ = region;
    redraw_ = redraw;
}

StudyRegion StudyFigure::shownRegion() const {
    return region_.value_or(StudyRegion{plot_->x.range, plot_->y.range});
}

std::optional<ColourMap> StudyFigure::colourMap() const {
    if (!plot_->map) {
        return std::nullopt;
    }
    const StudyMap& map = *plot_->map;
    return ColourMap{{map.x, map.columns},
                     {map.y, map.rows},
                     map.cells,
                     studyAxis(map.colour, map.colour.range, appearance_.angles),
                     toQString(map.missingMeans)};
}

void StudyFigure::paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) {
    const PlotCanvas canvas(painter, size, medium, appearance_);
    const double em = canvas.em;
    painter.fillRect(QRectF({}, size), canvas.theme.panel);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF room = QRectF({}, size).adjusted(0.3 * em, 0.05 * em, -0.5 * em, -0.2 * em);
    room.setTop(paintHeading(canvas, room.adjusted(0.2 * em, 0, 0, 0), *recording.scenario().run.system));

    const std::optional<ColourMap> map = colourMap();
    std::optional<ColourBar> bar;
    if (map) {
        room.setRight(room.right() - bar.emplace(canvas, *map, room.height()).width() + em / 2);
    }
    room = canvas.snapped(room);
    mapping_.reset();
    const bool awaited = plot_->x.name.empty() && plot_->traces.empty() && !map;
    if (!awaited && room.width() >= 9 * em && room.height() >= 6 * em) {
        const Axes axes{studyAxis(plot_->x, shownRegion().x, appearance_.angles),
                        studyAxis(plot_->y, shownRegion().y, appearance_.angles)};
        mapping_ = axes_.paint(canvas, room, axes,
                               isSquareMap(*plot_) ? FlatAxes::Layout::Square : FlatAxes::Layout::Filling);
    }
    if (mapping_ && medium == Medium::Screen) {
        paintCachedMarks(canvas, *mapping_);
    } else if (mapping_) {
        paintMarks(canvas, *mapping_);
    }
    paintUnfinishedLabel(canvas, *plot_, mapping_ ? mapping_->area : QRectF({}, size));
    if (mapping_ && bar) {
        bar->paint(mapping_->area);
    }
}

/// Returns where it ends.
double StudyFigure::paintHeading(const PlotCanvas& canvas, QRectF room, const System& system) {
    const QString title =
        plot_->title.empty() ? QString() : toQString(Text::tr("%1: %2").arg(system.name, plot_->title));
    room.adjust(canvas.em / 2, canvas.writeTitle(room, title), -canvas.em / 2, 0);
    notes_ = paintStudyNotes(canvas, *plot_, room);
    const double bottom = notes_.empty() ? room.top() : notes_.back().box.bottom();
    return bottom + paintLegend(canvas, {room.left(), bottom, room.width(), 2.1 * canvas.linePitch()},
                                namedTraces(*plot_, canvas.theme));
}

void StudyFigure::paintMarks(const PlotCanvas& canvas, const Mapping& mapping) const {
    if (const std::optional<ColourMap> map = colourMap(); map && !map->cells.empty()) {
        map->paint(canvas, mapping);
    }
    std::vector<Trace> traces;
    traces.reserve(plot_->traces.size());
    for (const StudyTrace& trace : plot_->traces) {
        traces.push_back({trace.points, traceColour(traces.size(), canvas.theme), trace.joined});
    }
    paintTraces(canvas, mapping, traces);
    if (!plot_->pending.empty()) {
        paintPending(canvas, mapping, plot_->pending);
    }
}

void StudyFigure::paintCachedMarks(const PlotCanvas& canvas, const Mapping& mapping) {
    const QRectF& area = mapping.area;
    const QSize pixels = (area.size() * canvas.scale).toSize();
    if (marks_.isNull() ||
        (redraw_ == Redraw::Exact && (marksMapping_ != mapping || marks_.size() != pixels))) {
        marksMapping_ = mapping;
        marks_ = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        marks_.fill(Qt::transparent);
        QPainter painter(&marks_);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(canvas.scale, canvas.scale);
        painter.translate(-area.topLeft());
        paintMarks(PlotCanvas(painter, canvas), mapping);
    }
    const auto nowAt = [&](QPointF then) { return mapping(marksMapping_.placeAt(then)); };
    canvas.painter.save();
    canvas.painter.setClipRect(area, Qt::IntersectClip);
    canvas.painter.drawImage(marksMapping_ == mapping ? area
                                                      : QRectF(nowAt(marksMapping_.area.topLeft()),
                                                               nowAt(marksMapping_.area.bottomRight())),
                             marks_);
    canvas.painter.restore();
}

QString StudyFigure::helpAt(QPointF at) const {
    const auto note =
        std::ranges::find_if(notes_, [&](const StudyNote& each) { return each.box.contains(at); });
    return note == notes_.end() ? QString() : note->help;
}

} // namespace chaoslab::ui
