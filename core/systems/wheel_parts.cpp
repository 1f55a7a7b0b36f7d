#include "core/systems/wheel_parts.hpp"

namespace chaoslab {
namespace {

// In radii of the wheel.
constexpr double floorLevel = -1.46;
constexpr double basinLevel = -1.36;
constexpr double pipeLevel = 1.56;
constexpr double nozzleLevel = 1.42;
constexpr double halfWidth = 1.4;

/// A bucket's bottom is this share of its mouth.
constexpr double taper = 0.66;

Point onCircle(double radius, double angle) {
    return {radius * std::sin(angle), radius * std::cos(angle)};
}

/// The height, from 0 to 1, below which lies this share of a bucket's outline.
double levelOf(double fill) {
    return (std::sqrt(taper * taper + std::clamp(fill, 0.0, 1.0) * (1 - taper * taper)) - taper) /
           (1 - taper);
}

double streamWidth(double strength) {
    return 2 + 9 * std::sqrt(strength);
}

} // namespace

WheelParts::WheelParts(double radius, std::size_t buckets, double angle, double time)
    : radius_(radius), buckets_(buckets), angle_(angle), time_(time),
      size_(radius * std::min(0.36, 1.4 * std::sin(pi / static_cast<double>(buckets)))) {}

Box WheelParts::bounds() const {
    return {at(-halfWidth - 0.05, floorLevel - 0.02), at(halfWidth + 0.05, pipeLevel + 0.2)};
}

Point WheelParts::bucketCentre(std::size_t k) const {
    return onCircle(radius_, angle_ + 2 * pi * static_cast<double>(k) / static_cast<double>(buckets_));
}

std::vector<PartSymbol> WheelParts::symbols(const std::string& water) const {
    using enum PartSymbol::Kind;
    const Point first = bucketCentre(0), nozzle = at(0, nozzleLevel);
    // The radius ends between two buckets, on the side that the angle leaves free.
    const double pitch = 2 * pi / static_cast<double>(buckets_), side = first.x < 0 ? pi / 2 : -pi / 2;
    const double between = angle_ + pitch * (std::floor((side - angle_) / pitch) + 0.5);
    return {{Angle, "θ", {}, first, {0, 1}},
            {Radius, "R", {}, onCircle(radius_, between)},
            {Body, water, first, first + Point{0.65 * size_}},
            {Body, "Q", nozzle, nozzle + at(0.1, 0)},
            {Gravity, "g"}};
}

std::vector<Grip> WheelParts::grips() const {
    std::vector<Grip> all;
    all.reserve(buckets_);
    for (std::size_t k = 0; k < buckets_; ++k) {
        all.push_back(
            {k, bucketCentre(k), std::max(0.3, std::sin(pi / static_cast<double>(buckets_))) * radius_});
    }
    return all;
}

/// `across` runs from −1 to 1 between the walls, `height` from 0 to 1 between bottom and mouth.
Point WheelParts::inBucket(std::size_t k, double across, double height) const {
    return bucketCentre(k) +
           size_ * Point{across * (taper + (1 - taper) * height) / 2, 0.92 * (height - 0.55)};
}

void WheelParts::drawEssence(Shapes& shapes, Point centreOfWater) const {
    shapes.emplace_back(Polyline{{{}, bucketCentre(0)}, {.line = Ink::First, .width = 3}});
    shapes.emplace_back(Disc{bucketCentre(0), 0.06 * radius_, {.fill = Ink::First}});
    shapes.emplace_back(Dot{centreOfWater, 5, {.fill = Ink::Second}});
}

Dot WheelParts::centreMarker(Point centreOfWater) {
    return {centreOfWater, 8, {.line = Ink::Paper, .fill = Ink::Second, .width = 2}};
}

void WheelParts::drawStand(Shapes& shapes) const {
    const double side = halfWidth - 0.12;
    shapes.emplace_back(Polyline{{at(-0.55, floorLevel + 0.03), at(0, 0), at(0.55, floorLevel + 0.03)},
                                 {.line = Ink::Faint, .width = 11}});
    shapes.emplace_back(
        Polygon{{at(-side, basinLevel), at(side, basinLevel), at(side, floorLevel), at(-side, floorLevel)},
                {.fill = Ink::Water, .opacity = 0.35}});
    shapes.emplace_back(Polyline{{at(-side, basinLevel + 0.06), at(-side, floorLevel), at(side, floorLevel),
                                  at(side, basinLevel + 0.06)},
                                 {.line = Ink::Muted, .width = 3}});
}

void WheelParts::drawRim(Shapes& shapes) const {
    const std::size_t everyNth = (buckets_ + 23) / 24;
    for (std::size_t k = 0; k < buckets_; k += everyNth) {
        shapes.emplace_back(Polyline{{{}, bucketCentre(k)}, {.line = Ink::Faint, .width = 4}});
    }
    shapes.emplace_back(Disc{{}, radius_, {.line = Ink::Muted, .width = 9}});
    shapes.emplace_back(Disc{{}, radius_, {.line = Ink::Faint, .width = 5.5}});
}

void WheelParts::drawHub(Shapes& shapes) const {
    shapes.emplace_back(Disc{{}, 0.045 * radius_, {.line = Ink::Paper, .fill = Ink::Strong, .width = 2}});
}

void WheelParts::drawBucket(Shapes& shapes, std::size_t k, double fill) const {
    const auto upTo = [&](double height) {
        return std::vector{inBucket(k, -1, height), inBucket(k, -1, 0), inBucket(k, 1, 0),
                           inBucket(k, 1, height)};
    };
    shapes.emplace_back(Polygon{upTo(1), {.fill = Ink::Paper}});
    shapes.emplace_back(Polygon{upTo(1), {.fill = Ink::Water, .opacity = 0.13}});
    if (fill > 0) {
        shapes.emplace_back(Polygon{upTo(levelOf(fill)), {.fill = Ink::Water}});
    }
    // The first bucket shows the wheel's angle, and has that channel's colour.
    const double wall = std::clamp(9 * size_ / radius_, 0.8, 3.0);
    const Ink ink = k == 0 ? Ink::First : Ink::Strong;
    shapes.emplace_back(Polyline{{inBucket(k, -1, 1), inBucket(k, 1, 1)}, {.line = ink, .width = wall / 3}});
    shapes.emplace_back(Polyline{upTo(1), {.line = ink, .width = k == 0 ? wall * 1.4 : wall}});
}

void WheelParts::drawDrops(Shapes& shapes, Point from, Point to, int count, double size, double phase,
                           double fade) const {
    constexpr double fallsPerSecond = 1.6;
    for (int drop = 0; drop < count; ++drop) {
        const double cycles = time_ * fallsPerSecond + phase + static_cast<double>(drop) / count;
        const double age = cycles - std::floor(cycles);
        const double fallen = age * (0.4 + 0.6 * age);
        shapes.emplace_back(
            Dot{from + fallen * (to - from), size, {.fill = Ink::Water, .opacity = 1 - fade * fallen}});
    }
}

void WheelParts::drawLeak(Shapes& shapes, std::size_t k, double fill) const {
    if (fill < 0.004) {
        return;
    }
    const Point hole = inBucket(k, 0, 0);
    const Point end{hole.x, std::max(hole.y - 0.4 * radius_, basinLevel * radius_)};
    const double size = (1.2 + 2.8 * std::sqrt(fill)) * std::clamp(4 * size_ / radius_, 0.4, 1.0);
    drawDrops(shapes, hole, end, buckets_ > 32 ? 2 : 4, size, 0.37 * static_cast<double>(k), 0.9);
}

void WheelParts::drawSpill(Shapes& shapes, std::size_t k) const {
    for (const double side : {-1.0, 1.0}) {
        const Point lip = inBucket(k, side * 1.1, 1);
        drawDrops(shapes, lip, lip + size_ * Point{side * 0.16, -1.4}, 7, 2.6, side * 0.2, 0.8);
    }
}

void WheelParts::drawSupply(Shapes& shapes, double endX) const {
    const Look pipe{.line = Ink::Muted, .width = 9};
    shapes.emplace_back(Polyline{{at(-halfWidth, floorLevel + 0.01), at(-halfWidth, pipeLevel - 0.08),
                                  at(-halfWidth + 0.025, pipeLevel - 0.025), at(-halfWidth + 0.08, pipeLevel),
                                  at(endX, pipeLevel)},
                                 pipe});
    const double valve = -0.45;
    shapes.emplace_back(
        Polyline{{at(valve, pipeLevel), at(valve, pipeLevel + 0.11)}, {.line = Ink::Muted, .width = 5}});
    shapes.emplace_back(Polyline{{at(valve - 0.09, pipeLevel + 0.12), at(valve + 0.09, pipeLevel + 0.12)},
                                 {.line = Ink::Strong, .width = 6}});
    shapes.emplace_back(Dot{at(valve, pipeLevel), 8, {.fill = Ink::Muted}});
}

void WheelParts::drawJetTap(Shapes& shapes, double width) const {
    Polygon reach{{at(0, nozzleLevel)}, {.fill = Ink::Water, .opacity = 0.1}};
    for (int i = -6; i <= 6; ++i) {
        reach.points.push_back(onCircle(radius_, width * i / 12));
    }
    shapes.emplace_back(std::move(reach));
    drawSupply(shapes, -0.02);
    shapes.emplace_back(Polygon{{at(-0.03, pipeLevel + 0.012), at(0.03, pipeLevel + 0.012),
                                 at(0.06, nozzleLevel), at(-0.06, nozzleLevel)},
                                {.line = Ink::Muted, .fill = Ink::Muted, .width = 4}});
}

void WheelParts::drawJetInto(Shapes& shapes, std::size_t k, double fill, double strength) const {
    const Point nozzle = at(0, nozzleLevel - 0.03);
    const Point drop = inBucket(k, 0, std::max(levelOf(fill), 0.12)) - nozzle;
    const auto along = [&](double flight) { // thrown sideways, it falls on a parabola
        return nozzle + Point{drop.x * flight, drop.y * flight * (0.3 + 0.7 * flight)};
    };
    Polyline stream{{}, {.line = Ink::Water, .width = streamWidth(strength)}};
    for (int i = 0; i <= 12; ++i) {
        stream.points.push_back(along(i / 12.0));
    }
    shapes.emplace_back(std::move(stream));
    for (int glint = 0; glint < 4; ++glint) {
        const double cycles = 2.5 * time_ + glint / 4.0;
        const double flight = 0.9 * (cycles - std::floor(cycles));
        shapes.emplace_back(
            Polyline{{along(flight), along(flight + 0.07)}, {.line = Ink::Paper, .opacity = 0.6}});
    }
}

void WheelParts::drawJetMissing(Shapes& shapes, double strength) const {
    const Point nozzle = at(0, nozzleLevel - 0.03);
    const Point basin = at(0, basinLevel);
    shapes.emplace_back(
        Polyline{{nozzle, basin}, {.line = Ink::Water, .width = streamWidth(strength), .opacity = 0.35}});
    drawDrops(shapes, nozzle, basin, 16, streamWidth(strength) / 3, 0, 0.5);
}

void WheelParts::drawSprayBar(Shapes& shapes) const {
    drawSupply(shapes, 1.12);
    for (int hole = -10; hole <= 10; ++hole) {
        shapes.emplace_back(Dot{at(hole * 0.105, pipeLevel - 0.032), 2.4, {.fill = Ink::Muted}});
    }
}

void WheelParts::drawSprayInto(Shapes& shapes, std::size_t k, double strength) const {
    const Point mouth = inBucket(k, 0, 0.95);
    for (const double lane : {-0.25, 0.0, 0.25}) {
        if (lane == 0 || buckets_ <= 16) {
            const double x = mouth.x + lane * size_;
            drawDrops(shapes, {x, (pipeLevel - 0.05) * radius_}, {x, mouth.y}, 5, 3 * std::sqrt(strength),
                      0.61 * static_cast<double>(k) + 1.3 * lane, 0.3);
        }
    }
}

void WheelParts::drawDirection(Shapes& shapes, double pace) const {
    if (std::abs(pace) < 0.01) {
        return;
    }
    const double arcRadius = 1.36 * radius_;
    const double sweep = std::copysign(0.16, pace) + 0.8 * pace;
    const double tail = pi / 2 - sweep / 2;
    const double neck = tail + sweep - std::copysign(0.09, pace);
    Polyline arc{{}, {.line = Ink::First, .width = 5}};
    for (int i = 0; i <= 12; ++i) {
        arc.points.push_back(onCircle(arcRadius, std::lerp(tail, neck, i / 12.0)));
    }
    shapes.emplace_back(std::move(arc));
    shapes.emplace_back(Polygon{{onCircle(arcRadius * 0.955, neck), onCircle(arcRadius * 1.045, neck),
                                 onCircle(arcRadius, tail + sweep)},
                                {.fill = Ink::First}});
}

} // namespace chaoslab
