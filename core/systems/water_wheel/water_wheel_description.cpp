#include "core/model/arrows.hpp"
#include "core/systems/description_parts.hpp"
#include "core/systems/water_wheel/water_wheel.hpp"

namespace chaoslab {
namespace wheel {
namespace {

constexpr double standardBuckets = 8;

KeyGroup waterKeys() {
    return {
        Text::tr("Water"),
        {{.id = "inflow",
          .label = Text::tr("Inflow"),
          .symbol = "Q",
          .help = Text::tr("How far the tap is open."),
          .unit = Unit::KilogramPerSecond,
          .standard = 0.1,
          .limits = nonNegative,
          .slider = {0, 0.4}},
         {.id = "leak",
          .label = Text::tr("Leak"),
          .symbol = "K",
          .help = Text::tr("The share of its water that a bucket loses each second."),
          .unit = Unit::PerSecond,
          .standard = 0.2,
          .limits = nonNegative,
          .slider = {0, 1}},
         {.id = "capacity",
          .label = Text::tr("Bucket capacity"),
          .help = Text::tr("What one bucket holds. More spills over."),
          .unit = Unit::Kilogram,
          .standard = 0.25,
          .limits = positive,
          .slider = {0.02, 1},
          .scale = SliderScale::Logarithmic},
         {.id = "tap",
          .label = Text::tr("Tap"),
          .help = Text::tr("A jet fills the bucket at the top. A spray reaches every bucket, the high ones "
                           "most, and can make the wheel exactly the Lorenz system."),
          .kind = KeyKind::Choice,
          .standard = static_cast<int>(WaterWheel::Tap::Jet),
          .choices = {choiceOf(WaterWheel::Tap::Jet, "jet", Text::tr("Jet")),
                      choiceOf(WaterWheel::Tap::Spray, "spray", Text::tr("Spray"))}},
         {.id = "tap_width",
          .label = Text::tr("Jet width"),
          .symbol = "w",
          .help = Text::tr("The arc at the top in which a bucket catches the jet. It counts up to the "
                           "spacing of the buckets."),
          .unit = Unit::Radian,
          .standard = fromDegrees(30),
          .limits = positive,
          .slider = {fromDegrees(2), fromDegrees(120)},
          .condition = whenChosen("tap", WaterWheel::Tap::Jet)}}};
}

KeyGroup bodyKeys() {
    return {Text::tr("Wheel"),
            {{.id = "friction",
              .label = Text::tr("Brake"),
              .symbol = "ν",
              .help = Text::tr("The braking torque for each rad/s that the wheel turns."),
              .unit = Unit::NewtonMetreSecond,
              .standard = 0.15,
              .limits = nonNegative,
              .slider = {0.01, 10},
              .scale = SliderScale::Logarithmic},
             {.id = "buckets",
              .label = Text::tr("Buckets"),
              .symbol = "N",
              .help = Text::tr("How many buckets hang on the wheel."),
              .kind = KeyKind::Whole,
              .role = KeyRole::Structure,
              .standard = standardBuckets,
              .limits = {3, WaterWheel::mostBuckets},
              .slider = {3, 48}},
             {.id = "radius",
              .label = Text::tr("Radius"),
              .symbol = "R",
              .help = Text::tr("From the axle to the buckets."),
              .unit = Unit::Metre,
              .standard = 0.5,
              .limits = positive,
              .slider = {0.1, 2}},
             {.id = "inertia",
              .label = Text::tr("Inertia"),
              .symbol = "I₀",
              .help = Text::tr("The moment of inertia of the dry wheel."),
              .unit = Unit::KilogramSquareMetre,
              .standard = 0.1,
              .limits = positive,
              .slider = {0.01, 2},
              .scale = SliderScale::Logarithmic},
             gravityKey()}};
}

Channel massChannel(std::size_t k) {
    return {WaterWheel::massId(k), Text::tr("Water in bucket %1").arg(std::to_string(k + 1)),
            "m" + subscript(k + 1), Unit::Kilogram, Ink::Water};
}

KeyGroup startKeys(std::size_t buckets) {
    KeyGroup start{
        Text::tr("Start"),
        {startKey({"theta", Text::tr("Angle"), "θ", Unit::Radian},
                  Text::tr("Where the first bucket starts, clockwise from the top."), 0, {-pi, pi}),
         startKey({"omega", Text::tr("Rate"), "ω", Unit::RadianPerSecond},
                  Text::tr("The starting angular velocity, clockwise."), 0.2, {-pi, pi}, {-1e4, 1e4}),
         startKey({"water", Text::tr("Water"), "M", Unit::Kilogram},
                  Text::tr("The water on the wheel at the start, shared evenly among the buckets."), 0,
                  {0, 2}, nonNegative)}};
    for (std::size_t k = 0; k < buckets; ++k) {
        start.keys.push_back(startKey(massChannel(k),
                                      Text::tr("What this bucket starts with, in place of its even share."),
                                      std::nullopt, {0, 0.25}, nonNegative));
    }
    return start;
}

std::vector<Channel> channels(std::size_t buckets) {
    using enum Unit;
    std::vector<Channel> all{{"theta", Text::tr("Angle"), "θ", Radian, Ink::First},
                             {"omega", Text::tr("Angular velocity"), "ω", RadianPerSecond, Ink::First},
                             {"water", Text::tr("Water on the wheel"), "M", Kilogram, Ink::Water}};
    for (std::size_t k = 0; k < buckets; ++k) {
        all.push_back(massChannel(k));
    }
    all.insert(all.end(), {{"com_x", Text::tr("Centre of mass, to the right"), "x", Metre, Ink::Second},
                           {"com_y", Text::tr("Centre of mass, upwards"), "y", Metre, Ink::Second},
                           {"reversals", Text::tr("Reversals"), "n", None, Ink::Third},
                           {"lorenz_x", Text::tr("Lorenz x"), "X", None, Ink::First},
                           {"lorenz_y", Text::tr("Lorenz y"), "Y", None, Ink::Second},
                           {"lorenz_z", Text::tr("Lorenz z"), "Z", None, Ink::Third},
                           {"lorenz_sigma", Text::tr("Lorenz σ"), "σ", None, Ink::Fourth, true},
                           {"lorenz_rho", Text::tr("Lorenz ρ"), "ρ", None, Ink::Fifth, true}});
    return all;
}

} // namespace
} // namespace wheel

Description WaterWheel::describe(const Values& values) {
    using namespace wheel;
    const auto buckets = static_cast<std::size_t>(values.find("buckets").value_or(standardBuckets));
    Description description{
        .groups = {waterKeys(), bodyKeys(), startKeys(buckets)},
        .channels = channels(buckets),
        .tracers = {{"com", Text::tr("Centre of mass"), {"com_x", "com_y"}, Ink::Second}},
        .layers = {{"com", Text::tr("Centre of mass"), Ink::Second}},
        .charts = {angleChart("theta", 60), timeChart("rate", Text::tr("Rate against time"), {"omega"}, 60),
                   pathChart("butterfly", Text::tr("Butterfly"), {"com_x", "com_y"}),
                   pathChart("phase", Text::tr("Phase space"), {"theta", "omega"}),
                   pathChart("lorenz", Text::tr("Lorenz attractor"), {"lorenz_x", "lorenz_y", "lorenz_z"})},
        .sampleInterval = 0.02};
    for (std::size_t k = 0; k < buckets; ++k) {
        description.handles.push_back({"bucket" + std::to_string(k + 1)});
    }
    describeEnergy(description, 60);
    description.view = {.trail = {.length = 30, .tracers = {"com"}},
                        .charts = description.chartsNamed({"angle", "butterfly", "phase", "energy"})};
    addOptionalLayer(description, {velocityLayerId, Text::tr("Velocity"), Ink::Fifth});
    addOptionalLayer(description, {"weight", Text::tr("Weight of the water"), Ink::Sixth});
    return description;
}

} // namespace chaoslab
