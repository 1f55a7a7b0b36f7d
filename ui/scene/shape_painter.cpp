#include "ui/scene/shape_painter.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {

void ShapePainter::draw(const Shapes& shapes) const {
    for (const Shape& shape : shapes) {
        std::visit(*this, shape);
    }
}

QColor ShapePainter::colourOf(Ink ink, double opacity) const {
    return withOpacity(tint_ && ink != Ink::Paper ? *tint_ : canvas_.theme[ink], opacity * opacity_);
}

QPolygonF ShapePainter::onScreen(const std::vector<Point>& points) const {
    QPolygonF polygon;
    polygon.reserve(static_cast<qsizetype>(points.size()));
    for (const Point& point : points) {
        polygon.append(canvas_.viewport.toScreen(point));
    }
    return polygon;
}

void ShapePainter::use(const Look& look) const {
    QPen pen(Qt::NoPen);
    if (look.line) {
        pen = QPen(colourOf(*look.line, look.opacity), look.width * canvas_.linePoint(), Qt::SolidLine,
                   look.dashed ? Qt::FlatCap : Qt::RoundCap, Qt::RoundJoin);
        if (look.dashed) {
            pen.setDashPattern({4, 4});
        }
    }
    canvas_.painter.setPen(pen);
    canvas_.painter.setBrush(look.fill ? QBrush(colourOf(*look.fill, look.opacity)) : QBrush());
}

void ShapePainter::operator()(const Polyline& line) const {
    use(line.look);
    canvas_.painter.drawPolyline(onScreen(line.points));
}

void ShapePainter::operator()(const Polygon& polygon) const {
    use(polygon.look);
    canvas_.painter.drawPolygon(onScreen(polygon.points));
}

void ShapePainter::operator()(const Disc& disc) const {
    const double radius = std::min(disc.radius * canvas_.viewport.pixelsPerUnit(), 3e4);
    (*this)(Dot{disc.centre, radius / canvas_.point, disc.look});
}

void ShapePainter::operator()(const Dot& dot) const {
    use(dot.look);
    const double radius = dot.radius * canvas_.point;
    canvas_.painter.drawEllipse(canvas_.viewport.toScreen(dot.centre), radius, radius);
}

void ShapePainter::operator()(const Arrow& arrow) const {
    const QLineF shaft(canvas_.viewport.toScreen(arrow.from), canvas_.viewport.toScreen(arrow.to));
    if (shaft.length() < 2) {
        return;
    }
    const double head = std::min((6 + 2.2 * arrow.width) * canvas_.linePoint(), shaft.length());
    const double halfWidth = std::min(arrow.width * canvas_.linePoint() / 2, head / 4);
    const QPointF along = (shaft.p2() - shaft.p1()) / shaft.length();
    const QPointF aside(-along.y(), along.x());
    const QPointF neck = shaft.p2() - head * along;
    use({.fill = arrow.ink});
    canvas_.painter.drawPolygon(QPolygonF({shaft.p1() + halfWidth * aside, neck + halfWidth * aside,
                                           neck + 0.45 * head * aside, shaft.p2(), neck - 0.45 * head * aside,
                                           neck - halfWidth * aside, shaft.p1() - halfWidth * aside}));
}

QFont ShapePainter::fontOf(const Label& label) const {
    SceneCanvas modest = canvas_;
    modest.textScale =
        std::min(canvas_.textScale, 1.2); // labels have their places in the picture, and would collide
    const QFont font = modest.font(label.size);
    const double onPaper = std::max(1.25 * label.size * canvas_.point, Appearance::paperEm * 2.0 / 3);
    return canvas_.onPaper ? withPixelSize(font, std::min<double>(font.pixelSize(), onPaper)) : font;
}

bool ShapePainter::labelsCollide(const Shapes& shapes) const {
    std::vector<QRectF> taken;
    for (const Shape& shape : shapes) {
        if (const auto* label = std::get_if<Label>(&shape)) {
            // The core of the label, whatever it says, so that the answer holds as its digits change.
            const double height = QFontMetricsF(fontOf(*label)).capHeight();
            QRectF core(0, 0, 2 * height, 1.1 * height);
            core.moveCenter(canvas_.viewport.toScreen(label->centre));
            if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(core); })) {
                return true;
            }
            taken.push_back(core);
        }
    }
    return false;
}

void ShapePainter::operator()(const Label& label) const {
    QRectF room(0, 0, 600 * canvas_.point, 200 * canvas_.point);
    room.moveCenter(canvas_.viewport.toScreen(label.centre));
    canvas_.painter.setFont(fontOf(label));
    canvas_.painter.setPen(legibleOn(canvas_.theme[Ink::Paper], colourOf(label.ink)));
    canvas_.painter.drawText(room, Qt::AlignCenter | Qt::TextDontClip, QString::fromStdString(label.text));
}

void paintSpring(const SceneCanvas& canvas, Point held, Point hand) {
    constexpr int bends = 14;
    const QLineF axis(canvas.viewport.toScreen(held), canvas.viewport.toScreen(hand));
    const QPointF aside = QPointF(-axis.dy(), axis.dx()) / std::max(axis.length(), 1.0) * 6 * canvas.point;
    QPolygonF coil({axis.p1(), axis.pointAt(0.12)});
    for (int bend = 0; bend < bends; ++bend) {
        coil.append(axis.pointAt(0.12 + 0.76 * (bend + 0.5) / bends) + (bend % 2 == 0 ? aside : -aside));
    }
    coil << axis.pointAt(0.88) << axis.p2();
    const QColor colour = canvas.theme[Ink::Work];
    canvas.painter.setPen(QPen(colour, 2.2 * canvas.point, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    canvas.painter.setBrush(colour);
    canvas.painter.drawPolyline(coil);
    canvas.painter.drawEllipse(axis.p2(), 4 * canvas.point, 4 * canvas.point);
}

} // namespace chaoslab::ui
