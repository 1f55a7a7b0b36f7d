#include "ui/plot/patterns.hpp"

namespace chaoslab::ui {

QPen withDashes(QPen pen, Pattern pattern) {
    static const std::array<QList<double>, 5> dashes{
        {{4, 2}, {1.1, 1.5}, {6, 1.6, 1.2, 1.6}, {9, 2.5}, {5, 1.4, 1.1, 1.4, 1.1, 1.4}}};
    if (const std::size_t kind = pattern.dashes % (dashes.size() + 1); kind > 0) {
        pen.setDashPattern(dashes[kind - 1]);
        pen.setCapStyle(Qt::FlatCap);
    }
    return pen;
}

void paintMarker(const PlotCanvas& canvas, QPointF centre, double radius, Pattern pattern,
                 const QColor& colour) {
    // After the dot, each shape is hollow and filled in turn.
    static const std::array<QPolygonF, 5> shapes{
        QPolygonF(), QPolygonF({{-0.9, -0.9}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}}),
        QPolygonF({{0, -1.25}, {1.15, 0.8}, {-1.15, 0.8}}),
        QPolygonF({{0, -1.25}, {1.1, 0}, {0, 1.25}, {-1.1, 0}}),
        QPolygonF({{0, 1.25}, {1.15, -0.8}, {-1.15, -0.8}})};
    if (pattern.marker < 2) {
        canvas.dot(centre, radius, colour);
        return;
    }
    const QPolygonF& shape = shapes[(pattern.marker - 1) % shapes.size()];
    canvas.painter.setPen(QPen(colour, radius / 3, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    canvas.painter.setBrush(pattern.marker % 2 == 0 ? canvas.theme.panel : colour);
    if (shape.isEmpty()) {
        canvas.painter.drawEllipse(centre, radius, radius);
    } else {
        canvas.painter.drawPolygon(QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(shape));
    }
}

void paintMarkersAlong(const PlotCanvas& canvas, std::span<const QPolygonF> strands, Pattern pattern,
                       const QColor& colour) {
    if (pattern.marker == 0) {
        return;
    }
    std::vector<QLineF> lines;
    double length = 0;
    for (const QPolygonF& strand : strands) {
        for (qsizetype i = 1; i < strand.size(); ++i) {
            length += lines.emplace_back(strand[i - 1], strand[i]).length();
        }
    }
    constexpr double most = 12;
    const double spacing = std::max(std::min(4.5 * canvas.em, length), length / most);
    // Curves that coincide take turns.
    double ahead = spacing * (0.1 + 0.8 * std::fmod(0.382 * double(pattern.marker), 1.0));
    for (const QLineF& line : lines) {
        for (; ahead < line.length(); ahead += spacing) {
            paintMarker(canvas, line.pointAt(ahead / line.length()), 0.2 * canvas.em, pattern, colour);
        }
        ahead -= line.length();
    }
}

QRgb hatchedGrey(std::size_t kind, QPointF at) {
    constexpr std::array plain{215, 45, 135};
    const auto grey = [](int level) { return qRgb(level, level, level); };
    if (kind < plain.size()) {
        return grey(plain[kind]);
    }
    kind -= plain.size();
    const auto stripe = [](double along) { return along / 3.6 - std::floor(along / 3.6) < 0.3; };
    const bool across = stripe(at.y()), down = stripe(at.x());
    const bool rising = stripe(0.75 * (at.x() + at.y())), falling = stripe(0.75 * (at.x() - at.y()));
    const std::array inked{rising, across && down, across, rising || falling, down, falling, across || down};
    const bool reversed = (kind + kind / inked.size()) % 2 == 1;
    return grey(inked[kind % inked.size()] != reversed ? 20 : reversed ? 255 : 240);
}

} // namespace chaoslab::ui
