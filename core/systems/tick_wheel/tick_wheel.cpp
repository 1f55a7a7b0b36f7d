#include "core/systems/tick_wheel/tick_wheel.hpp"

#include "core/solvers/make_system.hpp"
#include "core/systems/description_parts.hpp"
#include "core/systems/wheel_parts.hpp"

namespace chaoslab {
namespace tickwheel {
namespace {

using Parameters = TickWheel::Parameters<double>;

/// The channels: these three, a level for each bucket, then the water's centre.
enum Column : std::uint8_t { Tick, Angle, Speed, FirstLevel };

constexpr double standardBuckets = 8;

std::string levelId(std::size_t k) {
    return "level" + std::to_string(k + 1);
}

Text levelLabel(std::size_t k) {
    return Text::tr("Level in bucket %1").arg(std::to_string(k + 1));
}

KeyGroup ruleKeys() {
    return {Text::tr("Rule"),
            {{.id = "fill",
              .label = Text::tr("Fill"),
              .help = Text::tr("What a bucket under the tap gains in one tick."),
              .standard = 2,
              .limits = nonNegative,
              .slider = {0, 10}},
             {.id = "leak",
              .label = Text::tr("Leak"),
              .help = Text::tr("What every bucket loses in one tick."),
              .standard = 0.12,
              .limits = nonNegative,
              .slider = {0, 1}},
             {.id = "capacity",
              .label = Text::tr("Bucket capacity"),
              .help = Text::tr("The highest level that a bucket can hold."),
              .standard = 100,
              .limits = positive,
              .slider = {5, 200}},
             {.id = "pull",
              .label = Text::tr("Pull of the water"),
              .help = Text::tr("The speed that one unit of water at the far right adds in one tick."),
              .standard = 0.03,
              .limits = nonNegative,
              .slider = {1e-4, 0.1},
              .scale = SliderScale::Logarithmic},
             {.id = "max_speed",
              .label = Text::tr("Speed limit"),
              .help = Text::tr("The wheel never turns faster. Nothing else brakes it."),
              .unit = Unit::DegreePerTick,
              .standard = 7,
              .limits = nonNegative,
              .slider = {1, 30}},
             {.id = "tap_width",
              .label = Text::tr("Tap width"),
              .help = Text::tr("The arc at the top in which a bucket is filled, its ends included."),
              .unit = Unit::Degree,
              .standard = 30,
              .limits = {0, 360},
              .slider = {2, 120}},
             {.id = "buckets",
              .label = Text::tr("Buckets"),
              .symbol = "N",
              .help = Text::tr("How many buckets hang on the wheel."),
              .kind = KeyKind::Whole,
              .role = KeyRole::Structure,
              .standard = standardBuckets,
              .limits = {3, 256},
              .slider = {3, 24}}}};
}

KeyGroup startKeys(std::size_t buckets) {
    KeyGroup start{
        Text::tr("Start"),
        {startKey({"angle", Text::tr("Angle"), "", Unit::Degree},
                  Text::tr("Where the first bucket starts: 0° is right, 90° down, 270° the top."), 0,
                  {0, 360}),
         startKey({"speed", Text::tr("Speed"), "", Unit::DegreePerTick},
                  Text::tr("How far the wheel turns in the first tick, clockwise."), 0.2, {-7, 7})}};
    for (std::size_t k = 0; k < buckets; ++k) {
        start.keys.push_back(startKey({levelId(k), levelLabel(k)},
                                      Text::tr("What this bucket starts with. Unless set, it is empty."),
                                      std::nullopt, {0, 100}, nonNegative));
    }
    return start;
}

Description describe(const Values& values) {
    using enum Unit;
    const auto buckets = static_cast<std::size_t>(values.find("buckets").value_or(standardBuckets));
    Description description{
        .groups = {ruleKeys(), startKeys(buckets)},
        .channels = {{"tick", Text::tr("Tick"), "n", None, Ink::Muted},
                     {"angle", Text::tr("Angle"), "θ", Degree, Ink::First},
                     {"speed", Text::tr("Speed"), "ω", DegreePerTick, Ink::First}},
        .tracers = {{"com", Text::tr("Centre of the water"), {"com_x", "com_y"}, Ink::Second}},
        .layers = {{"labels", Text::tr("Angle and level"), Ink::Strong},
                   {"com", Text::tr("Centre of the water"), Ink::Second}},
        .charts = {timeChart("speed", Text::tr("Speed against time"), {"speed"}, 90),
                   angleChart("angle", 90),
                   timeChart("level", levelLabel(0), {"level1"}, 30),
                   {.id = "phase",
                    .title = Text::tr("Phase space").str(),
                    .series = {{"angle", "speed"}},
                    .stroke = Stroke::Dots}},
        .lengthUnit = None,
        .sampleInterval = 1 / TickWheel::ticksPerSecond};
    for (std::size_t k = 0; k < buckets; ++k) {
        description.channels.push_back({levelId(k), levelLabel(k), "L" + subscript(k + 1), None, Ink::Water});
        description.handles.push_back({"bucket" + std::to_string(k + 1)});
    }
    description.channels.insert(
        description.channels.end(),
        {{"com_x", Text::tr("Centre of the water, to the right"), "x", None, Ink::Second, true},
         {"com_y", Text::tr("Centre of the water, upwards"), "y", None, Ink::Second, true}});
    description.view = {.trail = {.tracers = {"com"}},
                        .charts = description.chartsNamed({"speed", "angle", "level"})};
    return description;
}

/// A badge on each bucket's spoke, or on as many as there is room for: its angle over its level.
Shapes badges(const WheelParts& parts, const Parameters& p, std::span<const double> channels) {
    constexpr std::size_t mostBadges = 16;
    const std::size_t everyNth = (p.buckets + mostBadges - 1) / mostBadges;
    const double scale = p.buckets / everyNth > 12 ? 0.85 : 1;
    const double orbit = 0.85 - 0.68 * parts.bucketSize();
    Shapes shapes;
    for (std::size_t k = 0; k + everyNth <= p.buckets; k += everyNth) {
        const Point centre = orbit * parts.bucketCentre(k);
        const Point line{0, 0.045 * scale};
        const double angle = std::fmod(std::round(TickWheel::bucketAngle(p, channels[Angle], k)), 360);
        shapes.emplace_back(
            Disc{centre, 0.14 * scale, {.line = k == 0 ? Ink::First : Ink::Faint, .fill = Ink::Paper}});
        shapes.emplace_back(Label{centre + line, fixedNumber(angle, 0) + "°", Ink::Strong, 14 * scale});
        shapes.emplace_back(
            Label{centre - line, fixedNumber(channels[FirstLevel + k], 1), Ink::Water, 14 * scale});
    }
    return shapes;
}

void drawWater(Picture& picture, const WheelParts& parts, const Parameters& p,
               std::span<const double> channels) {
    const double strength = std::min(p.fill / 10, 1.0);
    parts.drawJetTap(picture.backdrop, fromDegrees(p.tapWidth));
    bool caught = false;
    for (std::size_t k = 0; k < p.buckets; ++k) {
        const double share = channels[FirstLevel + k] / p.capacity;
        parts.drawBucket(picture.figure, k, share);
        if (p.leak > 0) {
            parts.drawLeak(picture.backdrop, k, std::min(share, 1.0));
        }
        if (p.fill > 0 && TickWheel::underTap(p, TickWheel::bucketAngle(p, channels[Angle], k))) {
            caught = true;
            parts.drawJetInto(picture.front, k, share, strength);
            if (share >= 1 && p.fill > p.leak) {
                parts.drawSpill(picture.front, k);
            }
        }
    }
    if (p.fill > 0 && !caught) {
        parts.drawJetMissing(picture.backdrop, strength);
    }
}

Picture draw(const Moment& moment, Detail detail) {
    const Parameters p = TickWheel::parameters(moment.conditions);
    const std::span channels = moment.channels;
    const WheelParts parts(1, p.buckets, fromDegrees(channels[Angle] - TickWheel::top), moment.time);
    const Point centre{channels[FirstLevel + p.buckets], channels[FirstLevel + p.buckets + 1]};

    Picture picture{.bounds = parts.bounds()};
    if (detail == Detail::Figure) {
        parts.drawEssence(picture.figure, centre);
        return picture;
    }
    parts.drawStand(picture.backdrop);
    parts.drawRim(picture.backdrop);
    drawWater(picture, parts, p, channels);
    parts.drawHub(picture.front);
    parts.drawDirection(picture.front, std::tanh(channels[Speed] / 4));
    picture.overlays = {{1, {WheelParts::centreMarker(centre)}}, {0, badges(parts, p, channels)}};
    picture.readouts = {{Text::tr("Tick %1").arg(fixedNumber(channels[Tick], 0)).str(),
                         Text::tr("The rule is applied 30 times a second.")},
                        {withUnit(fixedNumber(channels[Speed], 2), Unit::DegreePerTick),
                         Text::tr("The wheel's speed, clockwise.")}};
    picture.grips = parts.grips();
    if (detail == Detail::Labelled) {
        picture.symbols = parts.symbols("L₁");
    }
    return picture;
}

Values place(const Moment& moment, std::size_t handle, Point target, Snap snap) {
    const double offset = 360 * static_cast<double>(handle) / moment.conditions.values["buckets"];
    const double pointed = toDegrees(std::atan2(-target.y, target.x)) - offset;
    const double near = moment.time == 0 ? 180 : moment.channels[Angle];
    const double angle = near + std::remainder(pointed - near, 360);
    const Values placed{{"angle", snap == Snap::Round ? std::round(angle) : angle}};
    return moment.time == 0 ? placed : placed.with({{"speed", 0}});
}

} // namespace
} // namespace tickwheel

TickWheel::Parameters<double> TickWheel::parameters(const Conditions& conditions) {
    const Values& values = conditions.values;
    std::optional<Pull> hand = conditions.pull;
    if (hand) { // a longer spring would be too stiff for steps of a whole tick
        hand->target = 1 / std::max(hand->target.length(), 1.0) * hand->target;
    }
    return {.buckets = static_cast<std::size_t>(values["buckets"]),
            .fill = values["fill"],
            .leak = values["leak"],
            .capacity = values["capacity"],
            .pull = values["pull"],
            .maxSpeed = values["max_speed"],
            .tapWidth = values["tap_width"],
            .hand = hand};
}

void TickWheel::assign(const Parameters<double>& p, const Values& values, State& x) {
    x.resize(FirstLevel + p.buckets);
    assignGiven(values, {"angle", "speed"}, x);
    for (std::size_t k = 0; k < p.buckets; ++k) {
        assignGiven(values, {tickwheel::levelId(k)}, std::span(x).subspan(FirstLevel + k));
    }
}

void TickWheel::observe(const Parameters<double>& p, Mode /*mode*/, double time, std::span<const double> x,
                        std::span<double> channels) {
    double water = 0;
    Point moment;
    for (std::size_t k = 0; k < p.buckets; ++k) {
        const double angle = fromDegrees(bucketAngle(p, x[Angle], k));
        water += x[FirstLevel + k];
        moment = moment + x[FirstLevel + k] * Point{std::cos(angle), -std::sin(angle)};
    }
    channels[tickwheel::Tick] = std::round(time * ticksPerSecond);
    const auto rest = std::ranges::copy(x, channels.begin() + tickwheel::Angle).out;
    rest[0] = water > 0 ? moment.x / water : 0;
    rest[1] = water > 0 ? moment.y / water : 0;
}

const System& tickWheelSystem() {
    static const System system = makeSystem(
        TickWheel(), tickWheelAids(),
        {.id = "tick-wheel",
         .name = Text::tr("Tick wheel"),
         .summary = Text::tr("The water wheel as the rule of a game: three lines, thirty times a second."),
         .describeOwn = tickwheel::describe,
         .draw = tickwheel::draw,
         .place = tickwheel::place,
         .formulae = tickWheelFormulae,
         .asEquations = tickWheelEquations});
    return system;
}

} // namespace chaoslab
