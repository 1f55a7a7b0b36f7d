#include "ui/plot/trace_marks.hpp"

#include "ui/plot/curve_shapes.hpp"

namespace chaoslab::ui {
namespace {

/// Whether the points within the plot's width lie at least this far apart on average.
bool standApart(const Mapping& mapping, const Trace& trace, double distance) {
    const Axis& across = mapping.axes[0];
    const auto count = std::ranges::count_if(
        trace.points, [&](Point point) { return across.range.contains(across.place(point.x)); });
    return double(count) * distance <= mapping.area.width();
}

/// Where a value stands on the canvas, or the nearer edge. What a log scale has no place for lies below it.
double levelOf(const Mapping& mapping, double value) {
    const Axis& upright = mapping.axes[1];
    const double place = upright.logarithmic && value <= 0 ? -infinity : upright.place(value);
    return std::clamp(mapping.area.bottom() + (place - upright.range.low) * mapping.perUnit[1].y(),
                      mapping.area.top(), mapping.area.bottom());
}

double offsetOf(const Mapping& mapping, double x) {
    return mapping.area.left() +
           (mapping.axes[0].place(x) - mapping.axes[0].range.low) * mapping.perUnit[0].x();
}

/// An uncertainty on the canvas.
struct ErrorSpan {
    double x;
    Range levels;
};

/// Unbroken runs of them. Those within `width` of each other are merged.
std::vector<std::vector<ErrorSpan>> errorRuns(const Mapping& mapping, const Trace& trace, double width) {
    std::vector<std::vector<ErrorSpan>> runs(1);
    for (std::size_t i = 0; i < trace.uncertainties.size(); ++i) {
        const double x = offsetOf(mapping, trace.points[i].x), error = trace.uncertainties[i];
        const double y = mapping.axes[1].logarithmic ? std::abs(trace.points[i].y) : trace.points[i].y;
        std::vector<ErrorSpan>& run = runs.back();
        if (!std::isnan(y + error) && x > mapping.area.left() - 0.01 && x < mapping.area.right() + 0.01) {
            if (run.empty() || std::abs(x - run.back().x) >= width) {
                run.push_back({x});
            }
            run.back().levels.include({levelOf(mapping, y + error), levelOf(mapping, y - error)});
        } else if (!run.empty()) {
            runs.emplace_back();
        }
    }
    return runs;
}

void paintErrorBar(const PlotCanvas& canvas, const QRectF& area, const ErrorSpan& span,
                   const QColor& colour) {
    if (span.levels.length() < 0.5) {
        return;
    }
    canvas.painter.setPen(QPen(colour, 0.55 * canvas.lineWidth, Qt::SolidLine, Qt::FlatCap));
    canvas.painter.drawLine(QLineF(span.x, span.levels.low, span.x, span.levels.high));
    const double half = canvas.em / 4;
    for (const double end : {span.levels.low, span.levels.high}) {
        if (end > area.top() && end < area.bottom()) { // a bar that is cut off has no cap
            canvas.painter.drawLine(QLineF(span.x - half, end, span.x + half, end));
        }
    }
}

} // namespace

void paintArrowhead(const PlotCanvas& canvas, const QLineF& line, double share, const QColor& colour,
                    double size) {
    const QPointF along = (line.p2() - line.p1()) / line.length() * 2.8 * size * canvas.lineWidth;
    const QPointF aside = 0.75 * QPointF(-along.y(), along.x());
    const QPointF at = line.pointAt(share);
    canvas.painter.setPen(QPen(canvas.theme.panel, 0.3 * canvas.lineWidth));
    canvas.painter.setBrush(colour);
    canvas.painter.drawPolygon(QPolygonF({at + along, at - along + aside, at - along - aside}));
}

void paintUncertainties(const PlotCanvas& canvas, const Mapping& mapping, const Trace& trace) {
    if (trace.uncertainties.empty()) {
        return;
    }
    const bool band = trace.joined && !standApart(mapping, trace, 1.2 * canvas.em);
    for (const std::vector<ErrorSpan>& run : errorRuns(mapping, trace, band ? 0.7 / canvas.scale : 0)) {
        if (!band || run.size() < 2) {
            for (const ErrorSpan& span : run) {
                paintErrorBar(canvas, mapping.area, span, trace.colour);
            }
            continue;
        }
        QPolygonF outline;
        for (const ErrorSpan& span : run) {
            outline.append({span.x, span.levels.low});
            outline.prepend({span.x, span.levels.high});
        }
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(withOpacity(trace.colour, 0.28));
        canvas.painter.drawPolygon(outline);
    }
}

void paintPointMarks(const PlotCanvas& canvas, const Mapping& mapping, const Trace& trace) {
    const double radius = 1.7 * canvas.lineWidth;
    if (standApart(mapping, trace, 1.5 * radius)) {
        const QRectF area =
            mapping.area.adjusted(-0.01, -0.01, 0.01, 0.01); // the ends of a range may round out
        for (const Point& point : trace.points) {
            if (const QPointF at = mapping.pointOf(point);
                std::isfinite(at.x() + at.y()) && area.contains(at)) {
                paintMarker(canvas, at, radius, trace.pattern, trace.colour);
            }
        }
    }
}

void paintArrowheads(const PlotCanvas& canvas, const Mapping& mapping, std::span<const Trace> traces) {
    const auto count = double(traces.size());
    const double spacing = std::min(std::max(8.0, 1.5 * count) * canvas.em, mapping.area.width() / 2);
    for (std::size_t i = 0; i < traces.size(); ++i) {
        const std::span<const Point> points = traces[i].points;
        const double phase = (double(i) + 0.5) / count;
        const auto turnAt = [&](double x) { return (x - mapping.area.left()) / spacing - phase; };
        double lastJump = -infinity;
        for (std::size_t end = 1; end < points.size(); ++end) {
            const auto line = mapping.line(mapping.placeOf(points[end - 1]), mapping.placeOf(points[end]));
            if (!line) {
                continue;
            }
            const double from = turnAt(line->x1()), to = turnAt(line->x2());
            if (std::abs(line->dy()) > std::max(3 * canvas.em, 2 * std::abs(line->dx()))) {
                // A chaotic stretch is all jumps. Off the middle, the heads of opposite jumps miss each
                // other.
                if (std::abs(line->x1() - std::exchange(lastJump, line->x1())) > 2 * canvas.em) {
                    paintArrowhead(canvas, *line, 0.62, traces[i].colour);
                }
            } else if (std::floor(from) != std::floor(to)) {
                paintArrowhead(canvas, *line, (std::floor(std::max(from, to)) - from) / (to - from),
                               traces[i].colour);
            }
        }
    }
}

void paintBars(const PlotCanvas& canvas, const Mapping& mapping, std::span<const Trace> traces) {
    const QRectF& area = mapping.area;
    const double base = levelOf(mapping, 0);
    const bool lone = traces.size() == 1;
    for (const Trace& trace : traces) {
        QPolygonF outline;
        for (std::size_t i = 0; i + 1 < trace.points.size(); ++i) {
            const double left = canvas.snapped(std::max(offsetOf(mapping, trace.points[i].x), area.left()));
            const double right =
                canvas.snapped(std::min(offsetOf(mapping, trace.points[i + 1].x), area.right()));
            const double top = std::isnan(trace.points[i].y) ? base : levelOf(mapping, trace.points[i].y);
            if (left <= right) {
                outline << QPointF(left, top) << QPointF(right, top);
            }
        }
        if (outline.isEmpty()) {
            continue;
        }
        outline.prepend({outline.first().x(), base});
        outline.append({outline.last().x(), base});
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(
            withOpacity(trace.colour, lone ? loneBarOpacity(canvas.theme) : 0.5 / double(traces.size())));
        canvas.painter.drawPolygon(outline);
        canvas.painter.setPen(
            QPen(trace.colour, (lone ? 0.55 : 0.8) * canvas.lineWidth, Qt::SolidLine, Qt::FlatCap));
        for (qsizetype i = 1; i < outline.size(); ++i) {
            const QLineF edge(outline[i - 1], outline[i]);
            if (edge.dy() != 0 || (edge.y1() > area.top() && edge.y1() != base)) {
                canvas.painter.drawLine(edge);
            }
        }
    }
}

std::vector<QPolygonF> paintGuide(const PlotCanvas& canvas, const Mapping& mapping, const Trace& trace) {
    CurveShapes curve(canvas, mapping, Stroke::Lines, trace.colour);
    for (std::size_t i = 1; i < trace.points.size(); ++i) {
        curve.addLine(mapping.placeOf(trace.points[i - 1]), mapping.placeOf(trace.points[i]));
    }
    const double width =
        (curve.shapes().size() > 12 && trace.style == TraceStyle::Dashed ? 0.55 : 0.8) * canvas.lineWidth;
    const QPen strip(withOpacity(canvas.theme.panel, 0.8), 2.2 * width, Qt::SolidLine, Qt::FlatCap,
                     Qt::RoundJoin);
    for (QPolygonF strand : curve.shapes()) {
        if (trace.onMap) {
            canvas.painter.setPen(strip);
            canvas.painter.drawPolyline(strand);
        }
        QPen pen =
            withDashes(QPen(trace.colour, width, trace.dashes, Qt::FlatCap, Qt::RoundJoin), trace.pattern);
        if (trace.style == TraceStyle::Dashed) { // strands that lie close must not fill each other's gaps
            if (strand.back().x() < strand.front().x()) {
                std::ranges::reverse(strand);
            }
            pen.setDashOffset(strand.front().x() / width);
        }
        canvas.painter.setPen(pen);
        canvas.painter.drawPolyline(strand);
    }
    paintMarkersAlong(canvas, curve.shapes(), trace.pattern, trace.colour);
    return curve.shapes();
}

} // namespace chaoslab::ui
