#include "core/systems/double_pendulum.hpp"

#include "core/solvers/flow.hpp"
#include "core/systems/double_pendulum_arrows.hpp"
#include "core/systems/formulae.hpp"
#include "core/systems/gravity_key.hpp"
#include "core/systems/measuring.hpp"

namespace chaoslab {
namespace pendulum {
namespace {

using Build = DoublePendulum::Build;
using Parameters = DoublePendulum::Parameters<double>;

/// The channels, in the order of `channels()`.
enum Column : std::uint8_t { Theta1, Theta2, Omega1, Omega2, X1, Y1, X2, Y2, RelX, RelY, P1, P2 };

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

/// The same key for the upper and for the lower arm.
void addForBothArms(KeyGroup& group, Key key, const Text& upper, const Text& lower,
                    std::optional<double> lowerDefault = {}) {
    Key second = key;
    key.id += '1';
    key.symbol += subscript(1);
    key.label = upper;
    second.id += '2';
    second.symbol += subscript(2);
    second.label = lower;
    second.standard = lowerDefault ? lowerDefault : key.standard;
    group.keys.insert(group.keys.end(), {key, second});
}

KeyGroup bodyKeys() {
    KeyGroup body{Text::tr("Body")};
    addForBothArms(body,
                   {.id = "m",
                    .symbol = "m",
                    .help = Text::tr("The mass of this arm with its bob."),
                    .unit = Unit::Kilogram,
                    .standard = 1,
                    .limits = positive,
                    .slider = {0.1, 10},
                    .scale = SliderScale::Logarithmic},
                   Text::tr("Upper mass"), Text::tr("Lower mass"));
    addForBothArms(
        body,
        {.id = "l",
         .symbol = "l",
         .help =
             Text::tr("The length of this arm. Shorten it in mid-swing and it speeds up, as a skater does."),
         .unit = Unit::Metre,
         .standard = 1,
         .limits = positive,
         .slider = {0.1, 2}},
        Text::tr("Upper arm"), Text::tr("Lower arm"));
    body.keys.push_back(gravityKey());
    body.keys.push_back({.id = "shape",
                         .label = Text::tr("Shape"),
                         .help = Text::tr("How the mass is spread along each arm."),
                         .kind = KeyKind::Choice,
                         .standard = static_cast<int>(Build::Point),
                         .choices = {choiceOf(Build::Point, "point", Text::tr("Point masses")),
                                     choiceOf(Build::Rod, "rod", Text::tr("Uniform rods")),
                                     choiceOf(Build::Custom, "custom", Text::tr("Custom"))}});
    addForBothArms(body,
                   {.id = "com",
                    .symbol = "a",
                    .help = Text::tr("The distance from this arm's joint to its centre of mass."),
                    .unit = Unit::Metre,
                    .standard = 0.5,
                    .limits = nonNegative,
                    .slider = {0.01, 2},
                    .condition = whenChosen("shape", Build::Custom)},
                   Text::tr("Upper centre"), Text::tr("Lower centre"));
    addForBothArms(body,
                   {.id = "inertia",
                    .symbol = "J",
                    .help = Text::tr("This arm's moment of inertia about its own centre of mass."),
                    .unit = Unit::KilogramSquareMetre,
                    .standard = 0.1,
                    .limits = nonNegative,
                    .slider = {1e-4, 1},
                    .scale = SliderScale::Logarithmic,
                    .condition = whenChosen("shape", Build::Custom)},
                   Text::tr("Upper inertia"), Text::tr("Lower inertia"));
    return body;
}

KeyGroup startKeys() {
    KeyGroup start{Text::tr("Start")};
    addForBothArms(start,
                   {.id = "theta",
                    .symbol = "θ",
                    .help = Text::tr("The starting angle from straight down, counter-clockwise."),
                    .unit = Unit::Radian,
                    .role = KeyRole::State,
                    .standard = fromDegrees(120),
                    .slider = {-pi, pi}},
                   Text::tr("Upper angle"), Text::tr("Lower angle"), fromDegrees(-10));
    addForBothArms(start,
                   {.id = "omega",
                    .symbol = "ω",
                    .help = Text::tr("The starting angular velocity, counter-clockwise."),
                    .unit = Unit::RadianPerSecond,
                    .role = KeyRole::State,
                    .standard = 0,
                    .limits = {-1e6, 1e6},
                    .slider = {-4 * pi, 4 * pi}},
                   Text::tr("Upper rate"), Text::tr("Lower rate"));
    return start;
}

KeyGroup lossKeys() {
    KeyGroup losses{Text::tr("Losses"),
                    {{.id = "damping",
                      .label = Text::tr("Air resistance"),
                      .symbol = "γ",
                      .help = Text::tr("Slows both arms in proportion to their angular velocities."),
                      .unit = Unit::PerSecond,
                      .standard = 0,
                      .limits = nonNegative,
                      .slider = {0, 1}}},
                    true};
    addForBothArms(
        losses,
        {.id = "friction",
         .symbol = "b",
         .help = Text::tr("Viscous friction: the torque in this joint for each rad/s that it turns."),
         .unit = Unit::NewtonMetreSecond,
         .standard = 0,
         .limits = nonNegative,
         .slider = {0, 1}},
        Text::tr("Upper joint"), Text::tr("Lower joint"));
    return losses;
}

std::vector<Channel> channels() {
    using enum Unit;
    return {{"theta1", Text::tr("Upper angle"), "θ₁", Radian, Ink::First},
            {"theta2", Text::tr("Lower angle"), "θ₂", Radian, Ink::Second},
            {"omega1", Text::tr("Upper angular velocity"), "ω₁", RadianPerSecond, Ink::First},
            {"omega2", Text::tr("Lower angular velocity"), "ω₂", RadianPerSecond, Ink::Second},
            {"x1", Text::tr("Upper bob, to the right"), "x₁", Metre, Ink::First},
            {"y1", Text::tr("Upper bob, upwards"), "y₁", Metre, Ink::First},
            {"x2", Text::tr("Lower bob, to the right"), "x₂", Metre, Ink::Second},
            {"y2", Text::tr("Lower bob, upwards"), "y₂", Metre, Ink::Second},
            {"rel_x", Text::tr("Lower bob from the upper, to the right"), "Δx", Metre, Ink::Third},
            {"rel_y", Text::tr("Lower bob from the upper, upwards"), "Δy", Metre, Ink::Third},
            {"p1", Text::tr("Upper angular momentum"), "p₁", KilogramSquareMetrePerSecond, Ink::First},
            {"p2", Text::tr("Lower angular momentum"), "p₂", KilogramSquareMetrePerSecond, Ink::Second}};
}

std::vector<ChartSpec> charts() {
    const std::vector<Series> bothBobs{{"x1", "y1"}, {"x2", "y2"}};
    return {{.id = "angles",
             .title = Text::tr("Angle against time").str(),
             .series = againstTime({"theta1", "theta2"}),
             .span = 10},
            {.id = "phase", .title = Text::tr("Phase space").str(), .series = {{"theta2", "omega2"}}},
            {.id = "paths",
             .title = Text::tr("Paths").str(),
             .series = bothBobs,
             .equalAspect = true,
             .span = 20},
            {.id = "region",
             .title = Text::tr("Region filled").str(),
             .series = bothBobs,
             .equalAspect = true,
             .translucent = true},
            {.id = "path-3d",
             .title = Text::tr("Upper bob in time").str(),
             .series = {{timeId, "x1", "y1"}},
             .span = 20},
            {.id = "relative-3d",
             .title = Text::tr("Relative motion").str(),
             .series = {{timeId, "rel_x", "rel_y"}},
             .span = 20}};
}

Description describe(const Values& /*values*/) {
    Description description{.groups = {bodyKeys(), startKeys(), lossKeys()},
                            .channels = channels(),
                            .tracers = {{"bob1", Text::tr("Upper bob"), {"x1", "y1"}, Ink::First},
                                        {"bob2", Text::tr("Lower bob"), {"x2", "y2"}, Ink::Second}},
                            .handles = {{"bob1"}, {"bob2"}},
                            .charts = charts()};
    describeLedger(description, 10);
    description.view = {.trail = {.length = 10, .tracers = {"bob2"}},
                        .charts = description.chartsNamed({"angles", "phase", "energy"})};
    describeArrows(description);
    return description;
}

void checkTogether(const Values& values) {
    for (const std::string number : {"1", "2"}) {
        if (values.choice<Build>("shape") == Build::Custom &&
            !(armOf(values, number).inertiaAboutJoint() > 0)) {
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
            .damping = values["damping"],
            .friction1 = values["friction1"],
            .friction2 = values["friction2"],
            .pull = conditions.pull,
            .handStiffness = stiffness,
            .handDamping = std::sqrt(stiffness * heldMass)};
}

void DoublePendulum::assign(const Parameters<double>& /*p*/, const Values& values, State& x) {
    assignIfGiven(values, "theta1", x[Theta1]);
    assignIfGiven(values, "theta2", x[Theta2]);
    assignIfGiven(values, "omega1", x[Omega1]);
    assignIfGiven(values, "omega2", x[Omega2]);
}

Energy DoublePendulum::energy(const Parameters<double>& p, std::span<const double> x) {
    const double omega1 = x[Omega1], omega2 = x[Omega2];
    return {twiceKinetic(p, pendulum::couplingOf(p, x), omega1 * omega1, omega1 * omega2, omega2 * omega2) /
                2,
            p.G1 * (1 - std::cos(x[Theta1])) + p.G2 * (1 - std::cos(x[Theta2]))};
}

void DoublePendulum::observe(const Parameters<double>& p, Mode /*mode*/, std::span<const double> x,
                             std::span<double> channels) {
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

const System& doublePendulum() {
    static const System system{
        .id = "double-pendulum",
        .name = Text::tr("Double pendulum"),
        .summary =
            Text::tr("One pendulum hanging from another: regular when gentle, chaotic when lifted high."),
        .methods = Flow<DoublePendulum>::methods(),
        .describeOwn = pendulum::describe,
        .start = Flow<DoublePendulum>::start,
        .draw = pendulum::draw,
        .checkTogether = pendulum::checkTogether,
        .place = pendulum::place,
        .aids = &doublePendulumAids(),
        .formulae = doublePendulumFormulae,
        .measurementAids = &doublePendulumMeasurementAids()};
    return system;
}

} // namespace chaoslab
