#include "ui/plot/curve_shapes.hpp"

#include "ui/theme/disc_stamps.hpp"

namespace chaoslab::ui {
namespace {

/// Two decimals are finer than print, and keep a vector file small.
QPointF toHundredths(QPointF point) {
    return QPointF(std::round(point.x() * 100), std::round(point.y() * 100)) / 100;
}

} // namespace

double distanceToSegment(QPointF point, const QLineF& segment) {
    const QPointF along = segment.p2() - segment.p1();
    const QPointF offset = point - segment.p1();
    const double squared = QPointF::dotProduct(along, along);
    const double share = squared > 0 ? std::clamp(QPointF::dotProduct(offset, along) / squared, 0.0, 1.0) : 0;
    const QPointF apart = offset - share * along;
    return std::sqrt(QPointF::dotProduct(apart, apart));
}

void CurveShapes::addLine(Point from, Point to) {
    const std::optional<QLineF> visible = mapping_.line(from, to);
    if (!visible) {
        return;
    }
    const QLineF& line = *visible;
    length_ += std::sqrt(line.dx() * line.dx() + line.dy() * line.dy());
    if (shapes_.empty() || shapes_.back().constLast() != line.p1()) {
        shapes_.emplace_back() << line.p1() << line.p2();
        strayed_ = 0;
        return;
    }
    QPolygonF& strand = shapes_.back();
    strayed_ += distanceToSegment(line.p1(), {strand.at(strand.size() - 2), line.p2()});
    if (strayed_ < tolerance_) {
        strand.last() = line.p2();
    } else {
        strand << line.p2();
        strayed_ = 0;
    }
}

void CurveShapes::addDot(Point place) {
    const QPointF at = mapping_(place);
    if (!mapping_.shows(at)) {
        return;
    }
    if (shapes_.empty()) {
        shapes_.emplace_back() << at;
    } else if ((at - shapes_.back().constLast()).manhattanLength() > 2 * tolerance_) {
        shapes_.back() << at;
    }
}

void CurveShapes::paint(const PlotCanvas& canvas, double width, double opacity) const {
    QPainter& painter = canvas.painter;
    const QColor colour = withOpacity(colour_, opacity);
    const bool dots = stroke_ == Stroke::Dots;
    // Separate segments with square ends are drawn many times faster than a joined line, and look the same
    // when they are thin.
    const bool quick = canvas.medium != Medium::Vector && !canvas.onPaper && width * canvas.scale <= 5;
    if (dots && !quick) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
    } else {
        const Qt::PenCapStyle cap = !quick ? Qt::RoundCap : opacity < 1 ? Qt::FlatCap : Qt::SquareCap;
        painter.setPen(withDashes(QPen(colour, width, Qt::SolidLine, cap, Qt::RoundJoin), pattern_));
    }
    const double radius = width * dotDiameter / 2;
    for (QPolygonF strand : shapes_) {
        if (canvas.medium == Medium::Vector) {
            std::ranges::transform(strand, strand.begin(), toHundredths);
        }
        if (dots) {
            for (const QPointF at : std::as_const(strand)) {
                if (quick) {
                    painter.fillRect(QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius),
                                     colour);
                } else {
                    painter.drawEllipse(at, radius, radius);
                }
            }
        } else if (quick) {
            std::vector<QLineF> lines;
            for (qsizetype i = 1; i < strand.size(); ++i) {
                lines.emplace_back(strand.at(i - 1), strand.at(i));
            }
            painter.drawLines(lines.data(), static_cast<int>(lines.size()));
        } else {
            painter.drawPolyline(strand);
        }
    }
    if (!dots) {
        paintMarkersAlong(canvas, shapes_, pattern_, colour_);
    }
}

void paintDots(const PlotCanvas& canvas, const Mapping& mapping, std::span<const Point> places, double radius,
               const QColor& colour, DotPainting painting, Pattern pattern) {
    DiscStamps stamps;
    for (const Point& place : places) {
        const QPointF at = mapping(place);
        if (!mapping.shows(at)) {
            continue;
        }
        if (painting == DotPainting::Stamped && canvas.medium == Medium::Screen) {
            stamps.paint(canvas.painter, canvas.medium, canvas.scale, at, radius, colour);
        } else {
            paintMarker(canvas, at, radius, pattern, colour);
        }
    }
}

} // namespace chaoslab::ui
