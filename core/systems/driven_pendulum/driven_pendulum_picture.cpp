#include "core/model/arrows.hpp"
#include "core/systems/driven_pendulum/driven_pendulum.hpp"

namespace chaoslab {
namespace driven {
namespace {

constexpr double bobRadius = 0.11;
constexpr double motorRadius = 0.17;
constexpr double extent = 1.36;
constexpr Point waveCentre{0, -1.62};
constexpr Point waveReach{0.8, 0.11};

Point towards(double angle) {
    return {std::sin(angle), -std::cos(angle)};
}

/// The circle that the bob runs on, marked every 15°.
void drawDial(Shapes& shapes) {
    shapes.emplace_back(Disc{{}, 1, {.line = Ink::Faint}});
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const Point outwards = towards(fromDegrees(degrees));
        const bool quarter = degrees % 90 == 0;
        shapes.emplace_back(Polyline{{outwards, (quarter ? 0.92 : 0.96) * outwards},
                                     {.line = quarter ? Ink::Muted : Ink::Faint}});
    }
}

/// The motor, with an arrow round it that follows its torque. `share` runs from −1 to 1.
void drawMotor(Shapes& shapes, double share) {
    shapes.emplace_back(Disc{{}, motorRadius, {.fill = Ink::Third, .opacity = 0.15 + 0.5 * std::abs(share)}});
    shapes.emplace_back(Disc{{}, motorRadius, {.line = Ink::Third, .width = 2}});
    constexpr double radius = 1.65 * motorRadius;
    constexpr double head = 0.3; // rad
    const double sweep = 0.75 * pi * share;
    if (std::abs(sweep) < head / 2) {
        return;
    }
    constexpr int pieces = 32;
    const double neck = sweep - std::copysign(head, sweep);
    Polyline arc{{}, {.line = Ink::Third, .width = 4}};
    for (int i = 0; i <= pieces; ++i) {
        arc.points.push_back(radius * towards(pi + std::lerp(-sweep, neck, static_cast<double>(i) / pieces)));
    }
    shapes.emplace_back(std::move(arc));
    shapes.emplace_back(Polygon{{(radius - 0.042) * towards(pi + neck), radius * towards(pi + sweep),
                                 (radius + 0.042) * towards(pi + neck)},
                                {.fill = Ink::Third}});
}

/// One cycle of the drive, and a dot that rides along it. `height` runs from 0 to 1.
void drawWave(Shapes& shapes, double phase, double height) {
    const auto at = [&](double share) {
        return waveCentre +
               Point{(2 * share - 1) * waveReach.x, height * waveReach.y * std::cos(2 * pi * share)};
    };
    constexpr int pieces = 64;
    const double done = phase / (2 * pi) - std::floor(phase / (2 * pi));
    Polyline whole{{}, {.line = Ink::Third, .opacity = 0.35}};
    Polyline behind{{}, {.line = Ink::Third, .width = 3}};
    for (int i = 0; i <= pieces; ++i) {
        const double share = static_cast<double>(i) / pieces;
        whole.points.push_back(at(share));
        behind.points.push_back(at(share * done));
    }
    const Point across{waveReach.x, 0};
    shapes.emplace_back(
        Polyline{{waveCentre - across, waveCentre + across}, {.line = Ink::Faint, .width = 1}});
    shapes.insert(shapes.end(),
                  {whole, behind, Dot{at(done), 5.5, {.line = Ink::Paper, .fill = Ink::Third}}});
    shapes.emplace_back(Label{waveCentre - 1.22 * across, Text::tr("Drive").str()});
}

/// In the order of the layers. Forces are multiples of the weight, which is drawn `weightLength` long.
void drawBobArrows(Picture& picture, const Moment& moment, double weightLength) {
    using enum DrivenPendulum::Variable;
    const auto p = DrivenPendulum::parameters(moment.conditions);
    const std::span x = moment.channels.first(Phase + 1);
    DrivenPendulum::State rate{};
    DrivenPendulum::derivative<double>(p, {}, moment.time, x, rate);
    const double gravity = p.omega0 * p.omega0;
    const Point bob = towards(x[Theta]);
    const Point ahead{-bob.y, bob.x};
    const Point push = moment.channels[DrivenPendulum::Push] * ahead;
    const Point weight{0, -1};
    const Point rod = (bob.y - x[Omega] * x[Omega] / gravity) * bob;
    const Point damping = -2 * p.beta * x[Omega] / gravity * ahead;
    const Point net = 1 / gravity * (rate[Omega] * ahead - x[Omega] * x[Omega] * bob);
    const Point hand = p.pull ? net - push - weight - rod - damping : Point{};
    drawArrows(picture, {{{0, Ink::Fifth, bob, x[Omega] * ahead, 0, 3}}}, 0.3 / p.omega0, 1);
    drawArrows(picture,
               {{{1, Ink::Third, bob, push, 0, 3},
                 {2, Ink::First, bob, weight, 0, 3},
                 {3, Ink::Fourth, bob, rod, 0, 3},
                 {4, Ink::Water, bob, damping, 0, 3},
                 {5, Ink::Work, bob, hand, 0, 3},
                 {6, Ink::Strong, bob, net, 0, 1.5}}},
               weightLength);
}

} // namespace
} // namespace driven

Picture DrivenPendulum::draw(const Moment& moment, Detail detail) {
    using namespace driven;
    const Point bob{moment.channels[X], moment.channels[Y]};
    Picture picture{.bounds = {{-extent, waveCentre.y - 1.5 * waveReach.y}, {extent, extent - bobRadius}},
                    .figure = {Polyline{{Point{}, bob}, {.line = Ink::Strong, .width = 5}},
                               Disc{bob, bobRadius, {.line = Ink::Paper, .fill = Ink::Second, .width = 2}}},
                    .round = true};
    if (detail == Detail::Figure) {
        return picture;
    }

    // The weight and the driving force share a scale, on which the greater just stays in view.
    const double gamma = moment.conditions.values["drive"];
    const double greatest = std::max(gamma, 1.0);
    const double push = moment.channels[Push] / greatest;
    const double arrowLength = 0.46;
    if (detail == Detail::Labelled) {
        using enum PartSymbol::Kind;
        picture.symbols = {{Angle, "θ", {}, bob},
                           {Body, "m", bob, bob + Point{bobRadius}},
                           {Length, "l", {}, bob},
                           {Gravity, "g"}};
    } else {
        drawDial(picture.backdrop);
        drawMotor(picture.backdrop, push);
        drawWave(picture.backdrop, moment.channels[Phase], gamma / greatest);
    }
    picture.front = {Dot{{}, 6, {.line = Ink::Paper, .fill = Ink::Muted}}};
    drawBobArrows(picture, moment, arrowLength / greatest);
    picture.readouts = {{Text::tr("Cycle %1").arg(fixedNumber(moment.channels[Phase] / (2 * pi), 1)).str(),
                         Text::tr("How many cycles the drive has made")}};
    picture.grips = {{0, bob, bobRadius}};
    return picture;
}

} // namespace chaoslab
