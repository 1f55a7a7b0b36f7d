#include "core/systems/state_axes.hpp"

#include "core/math/round_numbers.hpp"

namespace chaoslab {
namespace {

constexpr Look gridLook{.line = Ink::Faint, .width = 1};

/// In world units, an offset that is given as it is seen.
Point unstretched(Point seen, Point stretch) {
    return {seen.x / stretch.x, seen.y / stretch.y, seen.z / stretch.z};
}

/// The yardstick for the room that labels take: the longer side of the floor, as it is seen.
double seenLength(const Box& box, Point stretch) {
    return std::max(box.size().x * stretch.x, box.size().y * stretch.y);
}

Label tickLabel(Point at, double value) {
    const std::string digits = roundedNumber(std::abs(value), 9);
    return {at, value < 0 ? "−" + digits : digits, Ink::Muted, 12};
}

void drawGrid(Shapes& shapes, const Box& box, std::span<const double> xs, std::span<const double> ys) {
    const auto [low, high] = box;
    shapes.emplace_back(
        Polygon{{low, {high.x, low.y, low.z}, {high.x, high.y, low.z}, {low.x, high.y, low.z}},
                {.fill = Ink::Faint, .opacity = 0.25}});
    for (const double x : xs) {
        shapes.emplace_back(Polyline{{{x, low.y, low.z}, {x, high.y, low.z}}, gridLook});
    }
    for (const double y : ys) {
        shapes.emplace_back(Polyline{{{low.x, y, low.z}, {high.x, y, low.z}}, gridLook});
    }
}

} // namespace

Box withRoomForAxes(const Box& plane, Point stretch) {
    const double length = seenLength(plane, stretch);
    return {plane.low - length * unstretched({0.1, 0.05}, stretch),
            plane.high + length * unstretched({0.12, 0.085}, stretch)};
}

void drawPlaneAxes(Picture& picture, const Box& plane, const AxisNames& names) {
    const auto [low, high] = plane;
    const double length = seenLength(plane, picture.stretch);
    const auto aside = [&](double x, double y) { return length * unstretched({x, y}, picture.stretch); };
    const std::vector<double> xs = multiplesIn({low.x, high.x}, roundStep(aside(0.26, 0).x));
    const std::vector<double> ys = multiplesIn({low.y, high.y}, roundStep(aside(0, 0.22).y));
    Shapes& shapes = picture.backdrop;
    picture.bounds = withRoomForAxes(plane, picture.stretch);
    drawGrid(shapes, plane, xs, ys);
    const Look zero{.line = Ink::Muted, .width = 1, .opacity = 0.5};
    for (const double x : xs) {
        shapes.emplace_back(tickLabel(Point{x, low.y} + aside(0, -0.03), x));
        if (x == 0) {
            shapes.emplace_back(Polyline{{{0, low.y}, {0, high.y}}, zero});
        }
    }
    for (const double y : ys) {
        shapes.emplace_back(tickLabel(Point{low.x, y} + aside(-0.05, 0), y));
        if (y == 0) {
            shapes.emplace_back(Polyline{{{low.x, 0}, {high.x, 0}}, zero});
        }
    }
    const Point right{high.x, low.y}, top{low.x, high.y};
    shapes.insert(shapes.end(), {Arrow{low, right + aside(0.035, 0), Ink::Muted, 1.2},
                                 Arrow{low, top + aside(0, 0.035), Ink::Muted, 1.2},
                                 Label{right + aside(0.075, 0.028), names[0], Ink::Strong, 16},
                                 Label{top + aside(0, 0.062), names[1], Ink::Strong, 16}});
}

void drawSpaceAxes(Picture& picture, const Box& space, const AxisNames& names) {
    const auto [low, high] = space;
    const Point stretch = picture.stretch, size = space.size();
    const double length = seenLength(space, stretch);
    const auto aside = [&](Point seen) { return length * unstretched(seen, stretch); };
    const auto stepAlong = [&](double Point::*axis) {
        return roundStep(std::min(size.x * stretch.x / stretch.*axis / 4, size.*axis / 2));
    };
    Shapes& shapes = picture.backdrop;
    drawGrid(shapes, space, multiplesIn({low.x, high.x}, stepAlong(&Point::x)),
             multiplesIn({low.y, high.y}, stepAlong(&Point::y)));

    const auto nearZero = [](double from, double to) { return from <= 0 && 0 < to ? 0 : from; };
    const Point origin{nearZero(low.x, high.x), nearZero(low.y, high.y), low.z};
    const auto onAxis = [&](double Point::*axis, double value) {
        Point point = origin;
        point.*axis = value;
        return point;
    };
    const auto arrow = [&](const std::string& name, double Point::*axis, double beyond, Point offset) {
        const Point tip = onAxis(axis, high.*axis + beyond * size.*axis);
        shapes.emplace_back(Arrow{origin, tip, Ink::Muted, 1.2});
        shapes.emplace_back(Label{tip + aside(0.045 * offset), name, Ink::Strong, 16});
    };
    arrow(names[0], &Point::x, 0.05, {1, 0, 0});
    arrow(names[1], &Point::y, 0.03, {0, 0.5, -1});
    arrow(names[2], &Point::z, 0, {0, 0, 1});

    // One number gives the scale of an axis that begins at 0. Any other needs two.
    const auto numbers = [&](double Point::*axis, double spared, Point offset) {
        const std::vector<double> ticks =
            multiplesIn({origin.*axis + 0.1 * size.*axis, high.*axis - spared * size.*axis}, stepAlong(axis));
        for (const double tick : ticks) {
            if (tick == ticks.back() || (tick == ticks.front() && origin.*axis != 0)) {
                shapes.emplace_back(Dot{onAxis(axis, tick), 2, {.fill = Ink::Muted}});
                const double digits = offset.x == 0 ? 0 : static_cast<double>(roundedNumber(tick, 9).size());
                shapes.emplace_back(tickLabel(
                    onAxis(axis, tick) + aside((0.04 + 0.016 * std::max(digits - 3, 0.0)) * offset), tick));
            }
        }
    };
    numbers(&Point::x, 0, {0, 0, -1});
    numbers(&Point::z, 0.05, {-1, 0, 0});
    // Seen along y, its numbers would stand at the origin, so it does without if those of x can serve.
    if (stretch.y != stretch.x || origin.y != 0) {
        numbers(&Point::y, 0.1, {0, 0, 1});
    }
}

void drawPlumbLine(Shapes& shapes, Point point, Point foot) {
    shapes.emplace_back(
        Polyline{{point, foot}, {.line = Ink::Muted, .width = 1, .opacity = 0.5, .dashed = true}});
    shapes.emplace_back(Dot{foot, 3, {.fill = Ink::Muted, .opacity = 0.5}});
}

Dot stateDot(Point state) {
    return {state, 8, {.line = Ink::Paper, .fill = Ink::Second}};
}

Dot fixedPointDot(Point at, bool stable) {
    return {at, 4, {.line = Ink::Third, .fill = stable ? Ink::Third : Ink::Paper, .width = 2}};
}

} // namespace chaoslab
