#include "core/systems/ball/ball_forces.hpp"

#include "core/systems/description_parts.hpp"

namespace chaoslab::ball {
namespace {

/// Adds the keys for where a force's source stands.
ForceInfo standingAt(Vector standard, const Text& across, const Text& up, ForceInfo force) {
    const auto key = [&](const char* axis, const Text& label, double value, double far) {
        return Key{.id = force.id + axis,
                   .label = label,
                   .help = Text::tr("From the lower left corner. You can also drag it in the scene."),
                   .unit = Unit::Metre,
                   .standard = value,
                   .limits = {-1e4, 1e4},
                   .slider = {0, far}};
    };
    force.keys.insert(force.keys.end(), {key("_x", across, standard.x, 8), key("_y", up, standard.y, 4.5)});
    return force;
}

/// A helix seen a little from one end, between two straight leads.
void drawCoil(Shapes& shapes, Vector anchor, Vector ball, double size, Ink ink) {
    constexpr int turns = 12;
    constexpr int pointsInATurn = 16;
    constexpr int points = turns * pointsInATurn + pointsInATurn / 2;
    const Vector span = ball - anchor;
    const double length = std::max(span.length(), 1e-9);
    const Vector along = 1 / length * span;
    const double lead = std::min(size, 0.15 * length);
    const double tilt = std::min(0.15 * size, lead);
    Polyline wire{{pointAt(anchor)}, {.line = ink, .width = 1.8, .opacity = 0.7}};
    for (int i = 0; i <= points; ++i) {
        const double phase = 2 * pi * i / pointsInATurn;
        const double run = lead + (length - 2 * lead - 2 * tilt) * i / points + tilt * (1 - std::cos(phase));
        wire.points.push_back(pointAt(anchor + run * along + 0.4 * size * std::sin(phase) * along.turned()));
    }
    wire.points.push_back(pointAt(ball));
    shapes.emplace_back(std::move(wire));
    shapes.emplace_back(Disc{pointAt(anchor), 0.36 * size, {.line = Ink::Paper, .fill = ink}});
    shapes.emplace_back(Disc{pointAt(anchor), 0.13 * size, {.fill = Ink::Paper}});
}

/// A horseshoe, in the glow of its field.
void drawHorseshoe(Shapes& shapes, Vector centre, Vector /*ball*/, double size, Ink ink) {
    const auto at = [&](double x, double y) { return pointAt(centre + size * Vector{x, y}); };
    for (const double reach : {1.4, 2.1, 2.9}) {
        shapes.emplace_back(Disc{at(0, 0), reach * size, {.fill = ink, .opacity = 0.06}});
    }
    constexpr double outer = 0.75, inner = 0.3, tip = -0.75, cap = -0.4;
    Polygon body{{}, {.fill = ink}};
    for (const double radius : {outer, -inner}) { // over the top, and back underneath
        body.points.push_back(at(radius, cap));
        for (int i = 0; i <= 16; ++i) {
            body.points.push_back(
                at(radius * std::cos(pi * i / 16), std::abs(radius) * std::sin(pi * i / 16)));
        }
        body.points.push_back(at(-radius, cap));
    }
    shapes.emplace_back(std::move(body));
    for (const double side : {-1.0, 1.0}) {
        shapes.emplace_back(Polygon{
            {at(side * inner, cap), at(side * outer, cap), at(side * outer, tip), at(side * inner, tip)},
            {.fill = Ink::Muted}});
    }
}

} // namespace

ForceInfo gravityInfo() {
    return {"gravity",  Text::tr("Gravity"),
            "m g",      Text::tr("The ball's weight, straight down."),
            Ink::First, {gravityKey(Text::tr("Free fall"))}};
}

ForceInfo airInfo() {
    return {"air",
            Text::tr("Air"),
            "−(b + c |v|) v",
            Text::tr("Resistance, always against the velocity v."),
            Ink::Water,
            {{.id = "viscosity",
              .label = Text::tr("Viscosity"),
              .symbol = "b",
              .help = Text::tr("Resistance in proportion to the speed, as in syrup."),
              .unit = Unit::KilogramPerSecond,
              .standard = 0,
              .limits = nonNegative,
              .slider = {0, 0.5}},
             {.id = "drag",
              .label = Text::tr("Drag"),
              .symbol = "c",
              .help = Text::tr("Resistance in proportion to the square of the speed: about 0.0011 kg/m for a "
                               "tennis ball in air."),
              .unit = Unit::KilogramPerMetre,
              .standard = 0,
              .limits = nonNegative,
              .slider = {0, 0.05}}}};
}

ForceInfo springInfo() {
    return standingAt({4, 4}, Text::tr("Anchor x"), Text::tr("Anchor y"),
                      {"spring",
                       Text::tr("Spring"),
                       "k (|d| − L)",
                       Text::tr("A pull along d, the vector from the ball to the anchor."),
                       Ink::Third,
                       {{.id = "spring",
                         .label = Text::tr("Stiffness"),
                         .symbol = "k",
                         .help = Text::tr("The force for each metre of stretch. At 0 there is no spring."),
                         .unit = Unit::NewtonPerMetre,
                         .standard = 0,
                         .limits = nonNegative,
                         .slider = {0, 20}},
                        {.id = "spring_length",
                         .label = Text::tr("Rest length"),
                         .symbol = "L",
                         .help = Text::tr("The length at which the spring neither pulls nor pushes."),
                         .unit = Unit::Metre,
                         .standard = 0,
                         .limits = {0, 1e4},
                         .slider = {0, 4}}},
                       Source{"anchor", drawCoil}});
}

ForceInfo magnetInfo() {
    return standingAt(
        {6, 2}, Text::tr("Magnet x"), Text::tr("Magnet y"),
        {"magnet",
         Text::tr("Magnet"),
         "M d / s³",
         Text::tr("A pull along d, the vector from the ball to the magnet, with s² = |d|² + (0.2 m)²."),
         Ink::Fourth,
         {{.id = "magnet",
           .label = Text::tr("Strength"),
           .symbol = "M",
           .help = Text::tr("About the force at 1 m. A negative one repels, and at 0 there is no magnet."),
           .unit = Unit::NewtonSquareMetre,
           .standard = 0,
           .slider = {-5, 5}}},
         Source{"magnet", drawHorseshoe}});
}

} // namespace chaoslab::ball
