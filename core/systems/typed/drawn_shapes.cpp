#include "core/systems/typed/drawn_shapes.hpp"

namespace chaoslab {
namespace {

/// A coil with a straight piece at each end. Its width stays, so its turns spread as it is stretched.
Polyline coilBetween(Point from, Point to, double width, Look look) {
    constexpr int bends = 18;
    const Point along = to - from;
    const Point aside = along.length() > 0 ? width / 2 / along.length() * Point{-along.y, along.x} : Point();
    Polyline coil{{from, from + 0.12 * along}, look};
    for (int bend = 0; bend < bends; ++bend) {
        coil.points.push_back(from + (0.12 + 0.72 * (bend + 0.5) / bends) * along +
                              (bend % 2 == 0 ? 1 : -1) * aside);
    }
    coil.points.insert(coil.points.end(), {from + 0.84 * along, to});
    return coil;
}

/// The outline rounds its corners, and is what copies show of it.
void drawBox(Shapes& shapes, Point centre, double half, Ink ink, double opacity) {
    std::vector<Point> corners;
    for (const Point corner : {Point{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}) {
        corners.push_back(centre + half * corner);
    }
    shapes.insert(shapes.end(), {Polygon{corners, {.fill = ink, .opacity = opacity}},
                                 Polyline{corners, {.line = ink, .width = 3, .opacity = opacity}}});
}

/// Without a size, it keeps its own on the screen however far the view must widen.
Shape roundShape(const PlacedShape& placed, double points, Look look) {
    return placed.size ? Shape(Disc{placed.from, *placed.size, look}) : Shape(Dot{placed.from, points, look});
}

} // namespace

double PlacedShape::reach(double span) const {
    const double box = shape == DrawnShape::Box ? 0.5 : 1;
    return size                                                      ? box * *size
           : shape == DrawnShape::Box || shape == DrawnShape::Circle ? 0.05 * span
           : shape == DrawnShape::Bob                                ? 0.03 * span
                                                                     : 0;
}

void drawShape(Picture& picture, const PlacedShape& placed, double span, std::size_t bobs) {
    constexpr Look pivotLook{.line = Ink::Paper, .fill = Ink::Muted};
    const bool fixed = placed.fromIsFixed && placed.toIsFixed;
    Shapes& shapes = fixed ? picture.backdrop : picture.figure;
    const DrawnStyle& style = placed.drawing->style;
    const double opacity = style.pale ? 0.2 : 1;
    const Ink ink = style.ink.value_or(fixed ? Ink::Muted : Ink::Strong);
    const auto stroke = [&](double width) {
        return Look{
            .line = ink, .width = style.dashed ? 1.2 : width, .opacity = opacity, .dashed = style.dashed};
    };
    const Look fill{.fill = ink, .opacity = opacity};
    switch (placed.shape) {
    case DrawnShape::Rod:
        shapes.emplace_back(Polyline{{placed.from, placed.to}, stroke(5)});
        break;
    case DrawnShape::Spring:
        shapes.emplace_back(coilBetween(placed.from, placed.to, 0.045 * span, stroke(2.4)));
        break;
    case DrawnShape::Line:
        shapes.emplace_back(Polyline{{placed.from, placed.to}, stroke(2)});
        break;
    case DrawnShape::Arrow:
        (fixed ? picture.backdrop : picture.front)
            .emplace_back(Arrow{placed.from, placed.to, style.ink.value_or(Ink::Fifth)});
        break;
    case DrawnShape::Bob:
        picture.figure.push_back(
            roundShape(placed, std::clamp(34 / std::sqrt(static_cast<double>(bobs)), 4.0, 18.0),
                       {.line = Ink::Paper, .fill = placed.ink, .width = 2, .opacity = opacity}));
        break;
    case DrawnShape::Pivot:
        picture.front.push_back(
            roundShape(placed, 6, {.line = Ink::Paper, .fill = style.ink.value_or(Ink::Muted)}));
        break;
    case DrawnShape::Box:
        drawBox(shapes, placed.from, placed.reach(span), style.ink.value_or(fixed ? Ink::Ground : placed.ink),
                opacity);
        break;
    case DrawnShape::Circle:
        shapes.emplace_back(
            Disc{placed.from, placed.reach(span), style.filled ? fill : stroke(fixed ? 1.5 : 3)});
        break;
    case DrawnShape::Label:
        (fixed ? picture.backdrop : picture.front)
            .emplace_back(Label{placed.from, placed.drawing->words.str(), ink, 15});
        break;
    case DrawnShape::Curve:
        shapes.push_back(style.filled ? Shape(Polygon{placed.path, fill})
                                      : Shape(Polyline{placed.path, stroke(3)}));
        break;
    }
    // What hangs from a fixed point shows where.
    if ((placed.shape == DrawnShape::Rod || placed.shape == DrawnShape::Spring) &&
        placed.fromIsFixed != placed.toIsFixed) {
        picture.front.emplace_back(Dot{placed.fromIsFixed ? placed.from : placed.to, 6, pivotLook});
    }
}

} // namespace chaoslab
