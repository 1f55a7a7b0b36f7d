#include "core/systems/double_pendulum/double_pendulum.hpp"

#include "core/model/measurement_aids.hpp"
#include "core/solvers/make_system.hpp"

namespace chaoslab {
namespace pendulum {
namespace {

using Build = DoublePendulum::Build;
using Parameters = DoublePendulum::Parameters<double>;

struct Arm {
    double mass;
    double length;
    double centre;  ///< from the joint to the centre of mass
    double inertia; ///< about the centre of mass

    [[nodiscard]] double inertiaAboutJoint() const { return inertia + mass * centre * centre; }
};

Arm armOf(const Values& values, const std::string& number) {
    const double mass = values["m" + number];
    const double length = values["l" + number];
    switch (values.choice<Build>("shape")) {
    case Build::Point:
        return {mass, length, length, 0};
    case Build::Rod:
        return {mass, length, length / 2, mass * length * length / 12};
    case Build::Custom:
        break;
    }
    return {mass, length, values["com" + number], values["inertia" + number]};
}

double couplingOf(const Parameters& p, std::span<const double> x) {
    return p.C * std::cos(x[Theta1] - x[Theta2]);
}

std::array<double, 2> momentaOf(const Parameters& p, std::span<const double> x) {
    const double coupling = couplingOf(p, x);
    return {p.A * x[Omega1] + coupling * x[Omega2], p.B * x[Omega2] + coupling * x[Omega1]};
}

void checkTogether(const Values& values) {
    if (values.choice<Build>("shape") != Build::Custom) {
        return;
    }
    for (const std::string number : {"1", "2"}) {
        if (!(armOf(values, number).inertiaAboutJoint() > 0)) {
            throw InputError(
                Text::tr("com%1 and inertia%1 cannot both be 0: the arm would have no inertia").arg(number));
        }
    }
}

/// As for balls of one material, but never so small or so large that the picture suffers.
double bobRadius(double mass, double reach) {
    return reach * std::clamp(0.062 * std::cbrt(mass), 0.024, 0.13);
}

void drawArm(Shapes& shapes, Build build, const Arm& arm, Point joint, Point end, double radius, Ink ink) {
    if (build == Build::Point) {
        shapes.emplace_back(Disc{end, radius, {.line = Ink::Paper, .fill = ink, .width = 2}});
        return;
    }
    const double width = std::clamp(15 * std::cbrt(arm.mass), 11.0, 32.0);
    shapes.emplace_back(Polyline{{joint, end}, {.line = ink, .width = width}});
    if (build == Build::Custom) {
        const Point centre = joint + arm.centre / arm.length * (end - joint);
        shapes.emplace_back(Disc{centre, radius * 1.4, {.line = Ink::Paper, .fill = ink, .width = 2}});
    }
}

Picture draw(const Moment& moment, Detail detail) {
    const Values& values = moment.conditions.values;
    const auto build = values.choice<Build>("shape");
    const Arm upper = armOf(values, "1");
    const Arm lower = armOf(values, "2");
    const double reach = upper.length + lower.length;
    const double radius1 = bobRadius(upper.mass, reach);
    const double radius2 = bobRadius(lower.mass, reach);
    const Point pivot;
    const Point elbow{moment.channels[X1], moment.channels[Y1]};
    const Point tip{moment.channels[X2], moment.channels[Y2]};

    const double extent = std::max(reach + radius2, upper.length + radius1);
    Picture picture{.bounds = {{-extent, -extent}, {extent, extent}}, .round = true};
    if (build == Build::Point) {
        picture.figure.emplace_back(Polyline{{pivot, elbow, tip}, {.line = Ink::Strong, .width = 5}});
    }
    drawArm(picture.figure, build, upper, pivot, elbow, radius1, Ink::First);
    drawArm(picture.figure, build, lower, elbow, tip, radius2, Ink::Second);
    if (detail == Detail::Figure) {
        return picture;
    }

    picture.backdrop = {
        Disc{pivot, reach, {.line = Ink::Faint, .dashed = true}},
        Polyline{{pivot, {0, -0.3 * reach}}, {.line = Ink::Muted, .width = 1, .dashed = true}}};
    picture.front = {Dot{pivot, 6, {.line = Ink::Paper, .fill = Ink::Muted}}};
    if (build != Build::Point) {
        picture.front.emplace_back(Dot{elbow, 3.5, {.fill = Ink::Paper}});
    }
    const bool bobs = build == Build::Point;
    drawArmArrows(
        picture, moment,
        {{{upper.mass, upper.centre, bobs ? radius1 : 0}, {lower.mass, lower.centre, bobs ? radius2 : 0}}});
    picture.grips = {{0, elbow, radius1}, {1, tip, radius2}};
    if (detail == Detail::Labelled) {
        using enum PartSymbol::Kind;
        const Point centre1 = upper.centre / upper.length * elbow;
        const Point centre2 = elbow + lower.centre / lower.length * (tip - elbow);
        picture.backdrop.clear();
        picture.symbols = {{Angle, "θ₁", pivot, elbow},
                           {Angle, "θ₂", elbow, tip},
                           {Body, "m₁", centre1, centre1 + Point{radius1}},
                           {Body, "m₂", centre2, centre2 + Point{radius2}},
                           {Length, "l₁", pivot, elbow},
                           {Length, "l₂", elbow, tip},
                           {Gravity, "g"}};
    }
    return picture;
}

Values place(const Moment& moment, std::size_t handle, Point target, Snap snap) {
    const Point joint = handle == 0 ? Point{} : Point{moment.channels[X1], moment.channels[Y1]};
    const double present = moment.channels[handle == 0 ? Theta1 : Theta2];
    const double pointed = std::atan2(target.x - joint.x, joint.y - target.y);
    const double angle = moment.time == 0 ? pointed : present + wrappedAngle(pointed - present);
    Values placed{
        {handle == 0 ? "theta1" : "theta2", snap == Snap::Round ? nearestWholeDegree(angle) : angle}};
    return moment.time == 0 ? placed : placed.with({{"omega1", 0}, {"omega2", 0}});
}

MeasurementAids videoMarkers() {
    return {.markers = {{.x = "x1", .y = "y1", .angle = "theta1", .rate = "omega1", .length = "l1"},
                        {.x = "x2", .y = "y2", .angle = "theta2", .rate = "omega2", .length = "l2"}},
            .angleOf = angleFromHanging,
            .hangs = true};
}

} // namespace
} // namespace pendulum

DoublePendulum::Parameters<double> DoublePendulum::parameters(const Conditions& conditions) {
    const Values& values = conditions.values;
    const pendulum::Arm upper = pendulum::armOf(values, "1");
    const pendulum::Arm lower = pendulum::armOf(values, "2");
    const double g = values["g"];
    // On Earth the whole pendulum stretches the hand's spring by a fortieth of its length.
    const double stiffness = 40 * 9.81 * (upper.mass + lower.mass) / (upper.length + lower.length);
    const double heldMass = lower.mass + (conditions.pull && conditions.pull->handle == 0 ? upper.mass : 0);
    return {.l1 = upper.length,
            .l2 = lower.length,
            .A = upper.inertiaAboutJoint() + lower.mass * upper.length * upper.length,
            .B = lower.inertiaAboutJoint(),
            .C = lower.mass * upper.length * lower.centre,
            .G1 = g * (upper.mass * upper.centre + lower.mass * upper.length),
            .G2 = g * lower.mass * lower.centre,
            .lossy = values["damping"] != 0 || values["friction1"] != 0 || values["friction2"] != 0,
            .damping = values["damping"],
            .friction1 = values["friction1"],
            .friction2 = values["friction2"],
            .pull = conditions.pull,
            .handStiffness = stiffness,
            .handDamping = std::sqrt(stiffness * heldMass)};
}

void DoublePendulum::assign(const Parameters<double>& /*p*/, const Values& values, State& x) {
    assignGiven(values, {"theta1", "theta2", "omega1", "omega2"}, x);
}

Energy DoublePendulum::energy(const Parameters<double>& p, double /*time*/, std::span<const double> x) {
    const double omega1 = x[Omega1], omega2 = x[Omega2];
    return {twiceKinetic(p, pendulum::couplingOf(p, x), omega1 * omega1, omega1 * omega2, omega2 * omega2) /
                2,
            p.G1 * (1 - std::cos(x[Theta1])) + p.G2 * (1 - std::cos(x[Theta2]))};
}

void DoublePendulum::observe(const Parameters<double>& p, Mode /*mode*/, double /*time*/,
                             std::span<const double> x, std::span<double> channels) {
    const Point upper{p.l1 * std::sin(x[Theta1]), -p.l1 * std::cos(x[Theta1])};
    const Point lower{p.l2 * std::sin(x[Theta2]), -p.l2 * std::cos(x[Theta2])};
    const auto [p1, p2] = pendulum::momentaOf(p, x);
    std::ranges::copy(std::array{x[Theta1], x[Theta2], x[Omega1], x[Omega2], upper.x, upper.y,
                                 upper.x + lower.x, upper.y + lower.y, lower.x, lower.y, p1, p2},
                      channels.begin());
}

void DoublePendulum::carryOver(const Parameters<double>& before, const Parameters<double>& after,
                               std::span<double> x) {
    if (before.l1 == after.l1 && before.l2 == after.l2) {
        return;
    }
    const auto [p1, p2] = pendulum::momentaOf(before, x);
    const double coupling = pendulum::couplingOf(after, x);
    const double determinant = after.A * after.B - coupling * coupling;
    x[Omega1] = (after.B * p1 - coupling * p2) / determinant;
    x[Omega2] = (after.A * p2 - coupling * p1) / determinant;
}

const System& doublePendulumSystem() {
    static const System system =
        makeSystem(DoublePendulum(), doublePendulumAids(),
                   {.id = "double-pendulum",
                    .name = Text::tr("Double pendulum"),
                    .summary = Text::tr(
                        "One pendulum hanging from another: regular when gentle, chaotic when lifted high."),
                    .describeOwn = pendulum::describe,
                    .draw = pendulum::draw,
                    .checkTogether = pendulum::checkTogether,
                    .place = pendulum::place,
                    .formulae = doublePendulumFormulae,
                    .measurementAids = share(pendulum::videoMarkers()),
                    .asEquations = doublePendulumEquations});
    return system;
}

} // namespace chaoslab
