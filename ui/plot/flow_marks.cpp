#include "ui/plot/flow_marks.hpp"

#include "core/text/lists.hpp"
#include "ui/plot/curve_shapes.hpp"
#include "ui/plot/trace_marks.hpp"

namespace chaoslab::ui {
namespace {

/// Nothing if it is out of view. One at the very end of an axis may round outwards.
std::optional<QPointF> markPlace(const Mapping& mapping, Point point) {
    const QPointF at = mapping(
        {mapping.axes[0].place(point.x), mapping.axes[1].place(point.y), mapping.axes[2].place(point.z)});
    return std::isfinite(at.x() + at.y()) && mapping.area.adjusted(-0.5, -0.5, 0.5, 0.5).contains(at)
               ? std::optional(at)
               : std::nullopt;
}

void paintHeadsAlong(const PlotCanvas& canvas, const Mapping& mapping, const CurveShapes& curve,
                     const QColor& colour) {
    const double spacing = 16 * canvas.em, room = 3.5 * canvas.em;
    std::vector<QPointF> heads;
    for (const QPolygonF& strand : curve.shapes()) {
        double ahead = 4 * canvas.em;
        for (qsizetype i = 1; i < strand.size() && heads.size() < 24; ++i) {
            const QLineF line(strand[i - 1], strand[i]);
            for (; ahead < line.length(); ahead += spacing) {
                const QPointF at = line.pointAt(ahead / line.length());
                if (mapping.area.adjusted(4, 4, -4, -4).contains(at) &&
                    std::ranges::none_of(heads,
                                         [&](QPointF other) { return QLineF(at, other).length() < room; })) {
                    heads.push_back(at);
                    paintArrowhead(canvas, line, ahead / line.length(), colour, 0.75);
                }
            }
            ahead -= line.length();
        }
    }
}

} // namespace

void paintField(const PlotCanvas& canvas, const Mapping& mapping, const Trace& trace) {
    const QRectF& area = mapping.area;
    const double cell = std::sqrt(area.width() * area.height() / (double(trace.points.size()) / 2));
    const double half = std::min(0.27 * cell, 0.75 * canvas.em);
    std::vector<QLineF> lines;
    for (std::size_t i = 0; i + 1 < trace.points.size(); i += 2) {
        const QPointF at = mapping.pointOf(trace.points[i]), way = mapping.pointOf(trace.points[i + 1]) - at;
        const QPointF along = half / std::hypot(way.x(), way.y()) * way, aside(-along.y(), along.x());
        if (mapping.shows(at - along) && mapping.shows(at + along)) {
            const QPointF tip = at + along;
            lines.insert(lines.end(), {{at - along, tip},
                                       {tip, tip - 0.55 * along + 0.3 * aside},
                                       {tip, tip - 0.55 * along - 0.3 * aside}});
        }
    }
    canvas.painter.setPen(QPen(trace.colour, 0.45 * canvas.lineWidth, Qt::SolidLine, Qt::FlatCap));
    canvas.painter.drawLines(lines.data(), static_cast<int>(lines.size()));
}

void paintFreeCurve(const PlotCanvas& canvas, const Mapping& mapping, const Trace& trace) {
    CurveShapes curve(canvas, mapping, Stroke::Lines, trace.colour, trace.pattern);
    for (std::size_t i = 1; i < trace.points.size(); ++i) {
        const Point from = trace.points[i - 1], to = trace.points[i];
        if (std::isfinite(from.x + from.y + to.x + to.y)) {
            curve.addLine(mapping.placeOf(from), mapping.placeOf(to));
        }
    }
    using enum TraceStyle;
    curve.paint(canvas, canvas.lineWidth * (trace.style == Contour ? 0.4
                                            : trace.style == Path  ? 0.65
                                            : trace.style == Line  ? 0.85
                                                                   : 1.05));
    if (trace.style == Path) {
        paintHeadsAlong(canvas, mapping, curve, trace.colour);
    }
}

void paintMark(const PlotCanvas& canvas, QPointF centre, TraceStyle style, const QColor& colour) {
    QPainter& painter = canvas.painter;
    const double radius = (canvas.onPaper ? 0.24 : 0.3) * canvas.em;
    if (style == TraceStyle::Diamond) {
        const QPointF across(1.15 * radius, 0), up(0, 1.15 * radius);
        painter.setPen(QPen(canvas.theme.panel, 0.3 * canvas.lineWidth));
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF({centre + across, centre + up, centre - across, centre - up}));
        return;
    }
    painter.setPen(QPen(colour, 0.11 * canvas.em));
    painter.setBrush(style == TraceStyle::Filled ? colour : canvas.theme.panel);
    painter.drawEllipse(centre, radius, radius);
    if (style == TraceStyle::HalfFilled) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPie(QRectF(centre - QPointF(radius, radius), 2 * QSizeF(radius, radius)), 90 * 16,
                        180 * 16);
    }
}

void paintMarksOf(const PlotCanvas& canvas, const Mapping& mapping, const Trace& trace) {
    for (const Point point : trace.points) {
        if (const std::optional<QPointF> at = markPlace(mapping, point)) {
            paintMark(canvas, *at, trace.style, trace.colour);
        }
    }
}

std::vector<std::pair<std::size_t, std::size_t>> marksAt(std::span<const Trace> traces,
                                                         const Mapping& mapping, QPointF at) {
    constexpr double reach = 9;
    std::vector<std::tuple<int, TraceStyle, std::size_t, std::size_t>> near;
    for (std::size_t trace = 0; trace < traces.size(); ++trace) {
        for (std::size_t i = 0; isMark(traces[trace].style) && i < traces[trace].points.size(); ++i) {
            if (const auto place = markPlace(mapping, traces[trace].points[i]);
                place && QLineF(*place, at).length() <= reach) {
                near.emplace_back(qRound(QLineF(*place, at).length()), traces[trace].style, trace, i);
                break;
            }
        }
    }
    std::ranges::sort(near);
    return transformed(near,
                       [](const auto& each) { return std::pair(std::get<2>(each), std::get<3>(each)); });
}

} // namespace chaoslab::ui
