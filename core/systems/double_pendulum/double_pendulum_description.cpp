#include "core/systems/description_parts.hpp"
#include "core/systems/double_pendulum/double_pendulum.hpp"

namespace chaoslab::pendulum {
namespace {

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
    body.keys.push_back(
        {.id = "shape",
         .label = Text::tr("Shape"),
         .help = Text::tr("How the mass is spread along each arm."),
         .kind = KeyKind::Choice,
         .standard = static_cast<int>(DoublePendulum::Build::Point),
         .choices = {choiceOf(DoublePendulum::Build::Point, "point", Text::tr("Point masses")),
                     choiceOf(DoublePendulum::Build::Rod, "rod", Text::tr("Uniform rods")),
                     choiceOf(DoublePendulum::Build::Custom, "custom", Text::tr("Custom"))}});
    addForBothArms(body,
                   {.id = "com",
                    .symbol = "a",
                    .help = Text::tr("The distance from this arm's joint to its centre of mass."),
                    .unit = Unit::Metre,
                    .standard = 0.5,
                    .limits = nonNegative,
                    .slider = {0.01, 2},
                    .condition = whenChosen("shape", DoublePendulum::Build::Custom)},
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
                    .condition = whenChosen("shape", DoublePendulum::Build::Custom)},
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
    return {timeChart("angles", Text::tr("Angle against time"), {"theta1", "theta2"}, 10),
            pathChart("phase", Text::tr("Phase space"), {"theta2", "omega2"}),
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
            pathChart("path-3d", Text::tr("Upper bob in time"), {timeId, "x1", "y1"}, 20),
            pathChart("relative-3d", Text::tr("Relative motion"), {timeId, "rel_x", "rel_y"}, 20)};
}

} // namespace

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

} // namespace chaoslab::pendulum
