#include "ui/studies/study_panel.hpp"

#include "ui/plot/point_labels.hpp"

namespace chaoslab::ui {
namespace {

/// The legend shares the title's line if it can.
void paintPanelHeading(const PlotCanvas& canvas, const PanelContent& content, const PanelPlace& place) {
    QRectF room = place.heading;
    if (place.titled) {
        canvas.writeFromLeft({room.left(), room.top() + canvas.linePitch() / 2},
                             canvas.onPaper ? withItalicSymbols(content.title)
                                            : canvas.elided(content.title, room.width()),
                             canvas.theme.text);
        const double beside = canvas.widthOf(content.title) + canvas.em;
        const bool below = beside + legendWidth(canvas.font, content.legend) > room.width() &&
                           room.height() > 1.5 * canvas.linePitch();
        room -= below ? QMarginsF(0, canvas.linePitch(), 0, 0) : QMarginsF(beside, 0, 0, 0);
    }
    paintLegend(canvas, room.adjusted(0, 0, 0, 0.1), content.legend);
}

} // namespace

void StudyPanel::renew(std::optional<std::size_t> highlighted) {
    highlighted_ = highlighted;
    marks_ = {};
}

void StudyPanel::paint(const PlotCanvas& canvas, const PanelContent& content, const PanelPlace& place,
                       Redraw redraw) {
    room = place.room;
    mapping = axes_.paintAround(canvas, place.room, place.area, place.axes);
    if (canvas.isMeasuring()) {
        return;
    }
    if (canvas.medium == Medium::Screen) {
        paintCachedMarks(canvas, content, redraw);
    } else {
        paintMarks(canvas, content);
    }
    paintPointLabels(canvas, *mapping, content.plot->labels, content.traces);
    paintPanelHeading(canvas, content, place);
}

void StudyPanel::paintAlone(const PlotCanvas& canvas, const PanelContent& content, const QRectF& whole,
                            const Axes& axes) {
    room = whole;
    mapping = axes_.paint(canvas, room, axes,
                          isSquareMap(content) ? FlatAxes::Layout::Square : FlatAxes::Layout::Filling);
    if (mapping && !canvas.isMeasuring()) {
        paintMarks(canvas, content);
        paintPointLabels(canvas, *mapping, content.plot->labels, content.traces);
    }
}

void StudyPanel::paintMarks(const PlotCanvas& canvas, const PanelContent& content) const {
    if (content.map && !content.map->cells.empty()) {
        content.map->paint(canvas, *mapping);
    }
    if (highlighted_ && *highlighted_ < content.traces.size()) {
        std::vector<Trace> receded = content.traces;
        for (Trace& trace : receded) {
            trace.colour = blend(canvas.theme.panel, blend(trace.colour, canvas.theme.quiet, 0.5), 0.3);
        }
        paintTraces(canvas, *mapping, receded);
        Trace chosen = content.traces[*highlighted_];
        chosen.colour = legibleOn(canvas.theme.panel, chosen.colour);
        paintTraces(canvas, *mapping, std::span(&chosen, 1));
    } else {
        paintTraces(canvas, *mapping, content.traces);
    }
    if (!content.pending.empty()) {
        paintPending(canvas, *mapping, content.pending);
    }
}

void StudyPanel::paintCachedMarks(const PlotCanvas& canvas, const PanelContent& content, Redraw redraw) {
    const double rim = canvas.snapped(canvas.em / 2); // a dot at the end of an axis reaches beyond it
    const auto withRim = [rim](const QRectF& area) { return area.adjusted(-rim, -rim, rim, rim); };
    const QRectF whole = withRim(mapping->area);
    const QSize pixels = (whole.size() * canvas.scale).toSize();
    if (marks_.isNull() ||
        (redraw == Redraw::Exact && (marksMapping_ != *mapping || marks_.size() != pixels))) {
        marksMapping_ = *mapping;
        marks_ = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        marks_.fill(Qt::transparent);
        QPainter painter(&marks_);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(canvas.scale, canvas.scale);
        painter.translate(-whole.topLeft());
        paintMarks(PlotCanvas(painter, canvas), content);
    }
    if (marksMapping_ == *mapping) {
        canvas.painter.drawImage(whole, marks_);
        return;
    }
    const auto nowAt = [&](QPointF then) { return (*mapping)(marksMapping_.placeAt(then)); };
    const QRectF then = withRim(marksMapping_.area);
    canvas.painter.save();
    canvas.painter.setClipRect(mapping->area, Qt::IntersectClip);
    canvas.painter.drawImage(QRectF(nowAt(then.topLeft()), nowAt(then.bottomRight())), marks_);
    canvas.painter.restore();
}

} // namespace chaoslab::ui
