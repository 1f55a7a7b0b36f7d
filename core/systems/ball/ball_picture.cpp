#include "core/systems/ball/ball.hpp"

namespace chaoslab {
namespace ball {
namespace {

/// What decorations and arrows are measured in: the height of the box, or of one as large in a scene.
double drawingScaleOf(const Court& court) {
    return std::max(court.size().y, court.size().x / 1.8);
}

/// The court seen from above its side, so that the ball moves over its centre line. Places on it are given
/// `along` from −1 to 1 between the walls, and `across` from −1 (near) to 1 (far).
class Scenery {
public:
    explicit Scenery(const Court& court) : court_(court), yardstick_(drawingScaleOf(court)) {}

    [[nodiscard]] Box bounds() const {
        const Point margin{0.02 * yardstick_, 0.02 * yardstick_};
        return {at(-1, -1) - margin, Point{at(1, 1).x, court_.size().y} + margin};
    }

    void drawBox(Shapes& shapes) const {
        const auto [width, height] = court_.size();
        const std::vector<Point> walls{{0, 0}, {0, height}, {width, height}, {width, 0}};
        shapes.emplace_back(Polygon{walls, {.fill = Ink::Water, .opacity = 0.06}});
        shapes.emplace_back(
            Polygon{{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)}, {.fill = Ink::Ground, .opacity = 0.6}});
        drawMarkings(shapes);
        shapes.emplace_back(Polyline{walls, {.line = Ink::Muted, .width = 2.5}});
    }

    void drawShadow(Shapes& shapes, Vector ball, double radius) const {
        Polygon shadow{{}, {.fill = Ink::Strong, .opacity = 0.35 / (1 + 4 * ball.y / yardstick_)}};
        for (int i = 0; i < 20; ++i) {
            shadow.points.push_back(
                {ball.x + radius * std::cos(pi * i / 10), 0.3 * radius * std::sin(pi * i / 10)});
        }
        shapes.emplace_back(std::move(shadow));
    }

    void drawObstacle(Shapes& shapes) const {
        if (court_.obstacle() == Obstacle::Net) {
            drawNet(shapes);
        } else if (court_.obstacle() == Obstacle::Disc) {
            const Point centre = pointAt(court_.roundCentre());
            shapes.emplace_back(
                Disc{centre, Court::discRadius, {.line = Ink::Muted, .fill = Ink::Faint, .width = 2.5}});
            shapes.emplace_back(
                Disc{centre, 0.88 * Court::discRadius, {.fill = Ink::Paper, .opacity = 0.35}});
            shapes.emplace_back(Dot{centre, 3, {.fill = Ink::Muted}});
        }
    }

private:
    [[nodiscard]] Point at(double along, double across, double up = 0) const {
        return {(1 + along) * court_.size().x / 2 + 0.05 * yardstick_ * across,
                0.07 * yardstick_ * across + up};
    }

    /// In the proportions of a real court: 23.77 m by 10.97 m, 8.23 m for singles, service lines at 6.40 m.
    void drawMarkings(Shapes& shapes) const {
        const double end = 23.77 / std::max(court_.size().x, 23.77 / 0.96);
        const double doubles = 0.82;
        const double singles = doubles * 8.23 / 10.97;
        const double service = end * 6.40 / 11.885;
        const Look chalk{.line = Ink::Paper, .width = 1.5, .opacity = 0.85};
        for (const double side : {-1.0, 1.0}) {
            shapes.emplace_back(Polyline{{at(-end, side * doubles), at(end, side * doubles)}, chalk});
            shapes.emplace_back(Polyline{{at(-end, side * singles), at(end, side * singles)}, chalk});
            shapes.emplace_back(Polyline{{at(side * end, -doubles), at(side * end, doubles)}, chalk});
            shapes.emplace_back(Polyline{{at(side * service, -singles), at(side * service, singles)}, chalk});
        }
        shapes.emplace_back(Polyline{{at(-service, 0), at(service, 0)}, chalk});
    }

    /// The strap in its middle is what the ball meets.
    void drawNet(Shapes& shapes) const {
        constexpr double reach = 0.92;
        const double top = std::min(Court::netHeight, court_.size().y);
        const Look cord{.line = Ink::Strong, .width = 0.7, .opacity = 0.4};
        shapes.emplace_back(Polygon{{at(0, -reach), at(0, reach), at(0, reach, top), at(0, -reach, top)},
                                    {.fill = Ink::Paper, .opacity = 0.4}});
        const int rows = std::clamp(static_cast<int>(70 * top / yardstick_), 3, 14);
        for (int row = 0; row < rows; ++row) {
            shapes.emplace_back(
                Polyline{{at(0, -reach, top * row / rows), at(0, reach, top * row / rows)}, cord});
        }
        for (int column = -4; column <= 4; ++column) {
            const double across = reach * column / 4;
            const bool solid = column % 4 == 0; // the posts and the strap
            shapes.emplace_back(Polyline{{at(0, across), at(0, across, top)},
                                         solid ? Look{.line = Ink::Strong, .width = 2} : cord});
        }
        shapes.emplace_back(
            Polyline{{at(0, -reach, top), at(0, reach, top)}, {.line = Ink::Strong, .width = 3}});
    }

    const Court& court_;
    double yardstick_;
};

/// The two arcs of a tennis ball's seam.
void drawSeam(Shapes& shapes, Vector centre, double radius) {
    const Vector axis{std::cos(0.5), std::sin(0.5)};
    for (const double side : {-1.0, 1.0}) {
        Polyline arc{{}, {.line = Ink::Paper, .width = 1.2, .opacity = 0.9}};
        for (int i = -5; i <= 5; ++i) {
            const double angle = 0.17 * i;
            const Vector offset =
                side * (1.25 - 0.85 * std::cos(angle)) * axis + 0.85 * std::sin(angle) * axis.turned();
            arc.points.push_back(pointAt(centre + radius * offset));
        }
        shapes.emplace_back(std::move(arc));
    }
}

/// Arrows start at the `radius` drawn, so that the ball hides none and none hides the ball.
/// All forces share one scale, so that they add up as arrows. It shrinks only if one would grow too long.
std::vector<Overlay> arrows(const Ball::Parameters<double>& p, const Body<double>& body, Vector contact,
                            double radius) {
    const std::vector<ForceInfo>& listed = Forces::infos();
    const double yardstick = drawingScaleOf(p.court);
    const double longest = 0.4 * yardstick;

    struct Shown {
        std::size_t layer;
        Vector force;
        Ink ink;
        double width = 4;
    };
    std::vector<Shown> forces;
    const Vector applied = Ball::loadOn(p, body).force;
    Vector hand = applied;
    p.forces.forEach([&](const auto& force, std::size_t index) {
        forces.push_back({1 + index, force.on(body), listed[index].ink});
        hand = hand - forces.back().force;
    });
    forces.push_back({1 + listed.size(), contact, Ink::Sixth});
    forces.push_back({2 + listed.size(), hand, Ink::Work});
    forces.push_back({3 + listed.size(), applied + contact, Ink::Strong, 1.5});
    double scale = 0.14 * yardstick / (p.mass * 9.81);
    for (const Shown& each : forces) {
        scale = std::min(scale, longest / each.force.length());
    }

    std::vector<Overlay> overlays;
    const auto add = [&](std::size_t layer, Vector arrow, Ink ink, double width) {
        if (arrow.length() > 0.004 * yardstick) {
            const Vector rim = body.position + radius / arrow.length() * arrow;
            overlays.push_back({layer, {Arrow{pointAt(rim), pointAt(rim + arrow), ink, width}}});
        }
    };
    const double lookAhead = 0.08 * std::sqrt(yardstick); // s; a fall through the box gives the same arrow
    add(0, std::min(lookAhead, longest / body.velocity.length()) * body.velocity, Ink::Fifth, 3);
    for (const Shown& each : forces) {
        add(each.layer, scale * each.force, each.ink, each.width);
    }
    return overlays;
}

/// The source of each force that acts, with a grip to drag it by.
void drawSources(Picture& picture, const Values& values, Vector ball, double size) {
    std::size_t handle = 0;
    for (const ForceInfo& force : Forces::infos()) {
        handle += force.source ? 1 : 0;
        if (force.source && values[force.switchId()] != 0 && values[force.keys.front().id] != 0) {
            const Vector place{values[force.id + "_x"], values[force.id + "_y"]};
            force.source->draw(picture.backdrop, place, ball, size, force.ink);
            picture.grips.push_back({handle, pointAt(place), size});
        }
    }
}

} // namespace
} // namespace ball

Picture Ball::draw(const Moment& moment, Detail detail) {
    const Parameters<double> p = parameters(moment.conditions);
    const ball::Body body = bodyOf(p, moment.channels);
    const ball::Scenery scenery(p.court);
    const double yardstick = ball::drawingScaleOf(p.court);
    const double radius = std::max(p.radius, 0.011 * yardstick); // a true tennis ball would be a speck

    Picture picture{.bounds = scenery.bounds(),
                    .figure = {Disc{pointAt(body.position), radius, {.fill = Ink::Second}}}};
    if (detail == Detail::Figure) {
        return picture;
    }
    scenery.drawBox(picture.backdrop);
    scenery.drawShadow(picture.backdrop, body.position, radius);
    scenery.drawObstacle(picture.backdrop);
    ball::drawSources(picture, moment.conditions.values, body.position, 0.05 * yardstick);
    if (radius > 0.018 * yardstick) {
        ball::drawSeam(picture.figure, body.position, radius);
    }
    picture.overlays = ball::arrows(p, body, {moment.channels[ContactX], moment.channels[ContactY]}, radius);
    picture.grips.push_back({0, pointAt(body.position), infinity});
    if (detail == Detail::Labelled) {
        const Point centre = pointAt(body.position);
        picture.symbols = {{PartSymbol::Kind::Body, "m", centre, centre + Point{radius}},
                           {PartSymbol::Kind::Gravity, "g"}};
    }
    return picture;
}

} // namespace chaoslab
