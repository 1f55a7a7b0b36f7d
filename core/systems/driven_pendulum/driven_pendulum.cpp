#include "core/systems/driven_pendulum/driven_pendulum.hpp"

#include "core/model/arrows.hpp"
#include "core/model/measurement_aids.hpp"
#include "core/solvers/make_system.hpp"
#include "core/systems/description_parts.hpp"

namespace chaoslab {
namespace driven {
namespace {

constexpr Limits anyFrequency{.low = 1e-6, .high = 1e6};

KeyGroup driveKeys() {
    return {
        Text::tr("Drive"),
        {{.id = "drive",
          .label = Text::tr("Strength"),
          .symbol = "γ",
          .help = Text::tr("The drive's greatest force, as a multiple of the bob's weight. With the usual "
                           "values the period doubles at 1.066, and chaos begins near 1.083."),
          .standard = 1.105,
          .limits = {0, 1e6},
          .slider = {0, 1.6}},
         {.id = "drive_frequency",
          .label = Text::tr("Drive frequency"),
          .symbol = "Ω",
          .help = Text::tr("How fast the drive's phase advances: a full turn is one push each way."),
          .unit = Unit::RadianPerSecond,
          .standard = 2 * pi,
          .limits = anyFrequency,
          .slider = {pi / 5, 6 * pi}}}};
}

KeyGroup bodyKeys() {
    return {Text::tr("Pendulum"),
            {{.id = "natural_frequency",
              .label = Text::tr("Natural frequency"),
              .symbol = "ω₀",
              .help = Text::tr("The angular frequency of small swings with no drive and no damping: √(g/l)."),
              .unit = Unit::RadianPerSecond,
              .standard = 3 * pi,
              .limits = anyFrequency,
              .slider = {pi / 5, 6 * pi}},
             {.id = "damping",
              .label = Text::tr("Damping"),
              .symbol = "β",
              .help = Text::tr("With no drive, small swings die away by a factor of e in the time 1/β."),
              .unit = Unit::PerSecond,
              .standard = 3 * pi / 4,
              .limits = {0, 1e6},
              .slider = {0, 6}}}};
}

KeyGroup startKeys() {
    return {
        Text::tr("Start"),
        {startKey({"theta", Text::tr("Angle"), "θ", Unit::Radian},
                  Text::tr("The starting angle from straight down, counter-clockwise."), -pi / 2, {-pi, pi}),
         startKey({"omega", Text::tr("Rate"), "ω", Unit::RadianPerSecond},
                  Text::tr("The starting angular velocity, counter-clockwise."), 0, {-8 * pi, 8 * pi},
                  {-1e6, 1e6}),
         startKey({"phase", Text::tr("Drive phase"), "ψ", Unit::Radian},
                  Text::tr("Where the drive starts in its cycle. At 0 it pushes hardest, counter-clockwise."),
                  0, {-pi, pi})}};
}

Description describe(const Values& /*values*/) {
    using enum Unit;
    Description description{
        .groups = {driveKeys(), bodyKeys(), startKeys()},
        .channels = {{"theta", Text::tr("Angle"), "θ", Radian, Ink::Second},
                     {"omega", Text::tr("Angular velocity"), "ω", RadianPerSecond, Ink::First},
                     {"phase", Text::tr("Drive phase"), "ψ", Radian, Ink::Third},
                     {"push", Text::tr("Driving force over weight"), "F/mg", None, Ink::Third},
                     {"x", Text::tr("Bob, to the right"), "x/l", None, Ink::Second},
                     {"y", Text::tr("Bob, upwards"), "y/l", None, Ink::Fourth}},
        .tracers = {{"bob", Text::tr("Bob"), {"x", "y"}, Ink::Second}},
        .handles = {{"bob"}},
        .charts = {angleChart("theta", 16), timeChart("rate", Text::tr("Angular velocity"), {"omega"}, 16),
                   pathChart("phase", Text::tr("Phase space"), {"theta", "omega"}, 16),
                   timeChart("push", Text::tr("Drive"), {"push"}, 16),
                   pathChart("response", Text::tr("Response"), {"push", "omega"}, 16)},
        .lengthUnit = None,
        .sampleInterval = 0.005};
    description.view = {.trail = {.length = 0.15, .tracers = {"bob"}},
                        .charts = description.chartsNamed({"angle", "phase", "rate"}),
                        .speed = 0.5};
    addOptionalLayer(description, {velocityLayerId, Text::tr("Velocity"), Ink::Fifth});
    description.layers.push_back({"push", Text::tr("Driving force"), Ink::Third});
    description.layers.push_back({"weight", Text::tr("Weight"), Ink::First});
    addOptionalLayer(description, {"rod", Text::tr("Rod"), Ink::Fourth});
    addOptionalLayer(description, {"damping", Text::tr("Damping"), Ink::Water});
    addOptionalLayer(description, {"hand", Text::tr("Hand"), Ink::Work});
    addOptionalLayer(description, {"net-force", Text::tr("Net force"), Ink::Strong});
    return description;
}

Values place(const Moment& moment, std::size_t /*handle*/, Point target, Snap snap) {
    const double present = moment.channels[DrivenPendulum::Theta];
    const double pointed = std::atan2(target.x, -target.y);
    const double angle = moment.time == 0 ? pointed : present + wrappedAngle(pointed - present);
    const Values placed{{"theta", snap == Snap::Round ? nearestWholeDegree(angle) : angle}};
    return moment.time == 0 ? placed : placed.with({{"omega", 0}});
}

MeasurementAids videoMarkers() {
    return {.markers = {{.x = "x", .y = "y", .angle = "theta", .rate = "omega"}},
            .angleOf = angleFromHanging,
            .hangs = true};
}

} // namespace
} // namespace driven

DrivenPendulum::Parameters<double> DrivenPendulum::parameters(const Conditions& conditions) {
    const Values& values = conditions.values;
    return {values["drive"], values["drive_frequency"], values["natural_frequency"], values["damping"],
            conditions.pull};
}

void DrivenPendulum::assign(const Parameters<double>& /*p*/, const Values& values, State& x) {
    assignGiven(values, {"theta", "omega", "phase"}, x);
}

void DrivenPendulum::observe(const Parameters<double>& p, Mode /*mode*/, double /*time*/,
                             std::span<const double> x, std::span<double> channels) {
    std::ranges::copy(x, channels.begin());
    channels[Push] = p.gamma * std::cos(x[Phase]);
    channels[X] = std::sin(x[Theta]);
    channels[Y] = -std::cos(x[Theta]);
}

const System& drivenPendulumSystem() {
    static const System system = makeSystem(
        DrivenPendulum(), drivenPendulumAids(),
        {.id = "driven-pendulum",
         .name = Text::tr("Driven pendulum"),
         .summary =
             Text::tr("A damped pendulum pushed to and fro: push harder, and its period doubles into chaos."),
         .describeOwn = driven::describe,
         .draw = DrivenPendulum::draw,
         .place = driven::place,
         .formulae = drivenPendulumFormulae,
         .measurementAids = share(driven::videoMarkers()),
         .asEquations = drivenPendulumEquations});
    return system;
}

} // namespace chaoslab
