#pragma once

#include "core/model/picture.hpp"

namespace chaoslab {

/// The carpentry and plumbing of a wheel with buckets, about the origin. Angles are clockwise from the top.
class WheelParts {
public:
    /// `time` moves the drops.
    WheelParts(double radius, std::size_t buckets, double angle, double time);

    [[nodiscard]] Box bounds() const;
    [[nodiscard]] Point bucketCentre(std::size_t k) const;
    [[nodiscard]] double bucketSize() const { return size_; }
    [[nodiscard]] std::vector<Grip> grips() const;

    /// The angle, the radius, the inflow and the water in the first bucket.
    [[nodiscard]] std::vector<PartSymbol> symbols(const std::string& water) const;

    /// For copies, since whole wheels would hide each other: one spoke, and the centre of the water.
    void drawEssence(Shapes& shapes, Point centreOfWater) const;
    static Dot centreMarker(Point centreOfWater);

    void drawStand(Shapes& shapes) const;
    void drawRim(Shapes& shapes) const;
    void drawHub(Shapes& shapes) const;

    /// `fill` is the share of the bucket's capacity.
    void drawBucket(Shapes& shapes, std::size_t k, double fill) const;
    void drawLeak(Shapes& shapes, std::size_t k, double fill) const;
    void drawSpill(Shapes& shapes, std::size_t k) const;

    /// A tap that serves the arc `width`. Strengths run from 0 (shut) to 1.
    void drawJetTap(Shapes& shapes, double width) const;
    void drawJetInto(Shapes& shapes, std::size_t k, double fill, double strength) const;
    void drawJetMissing(Shapes& shapes, double strength) const;

    void drawSprayBar(Shapes& shapes) const;
    void drawSprayInto(Shapes& shapes, std::size_t k, double strength) const;

    /// A curved arrow beside the rim. `pace` runs from −1 (fast, counter-clockwise) to 1.
    void drawDirection(Shapes& shapes, double pace) const;

private:
    [[nodiscard]] Point at(double x, double y) const { return {x * radius_, y * radius_}; }
    [[nodiscard]] Point inBucket(std::size_t k, double across, double height) const;
    void drawSupply(Shapes& shapes, double endX) const;
    void drawDrops(Shapes& shapes, Point from, Point to, int count, double size, double phase,
                   double fade) const;

    double radius_;
    std::size_t buckets_;
    double angle_;
    double time_;
    double size_;
};

} // namespace chaoslab
