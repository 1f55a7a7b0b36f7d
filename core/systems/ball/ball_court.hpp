#pragma once

#include "core/math/vector2.hpp"
#include "core/model/values.hpp"

#include <array>
#include <cstdint>

namespace chaoslab::ball {

enum class Obstacle : std::uint8_t { None, Net, Disc };

/// What the ball can touch. `Round` is the disc, or the top of the net.
enum Surface : std::uint8_t { Floor, Ceiling, LeftWall, RightWall, NetSide, Round };
inline constexpr std::array surfaces{Floor, Ceiling, LeftWall, RightWall, NetSide, Round};

/// Below the top of the net the ball belongs to one side, so that no step can carry it through unnoticed.
enum class Zone : std::int8_t { LeftOfNet = -1, Open = 0, RightOfNet = 1 };

/// The box and its obstacle as the ball's centre meets them: each surface lies one radius out.
class Court {
public:
    static constexpr double netHeight = 0.914;
    static constexpr double discRadius = 1;

    explicit Court(const Values& values);

    [[nodiscard]] Obstacle obstacle() const { return obstacle_; }
    [[nodiscard]] Vector size() const { return size_; }
    [[nodiscard]] Vector roundCentre() const { return roundCentre_; }
    [[nodiscard]] double roundRadius() const { return roundRadius_; }

    /// Far below anything that matters, and far above rounding: a gap this thin is a touch.
    [[nodiscard]] double skin() const { return 1e-12 * std::max(size_.x, size_.y); }

    /// Whether the ball can lie in a corner, with a little space to move.
    [[nodiscard]] bool hasRoom() const;

    /// Whether the ball can pass between a wall and the round surface.
    [[nodiscard]] bool fitsPast(Surface wall) const;

    [[nodiscard]] Zone zoneOf(Vector place) const;

    /// Falls to zero a skin beyond the edge of the zone.
    [[nodiscard]] double depthIn(Zone zone, Vector place) const;

    [[nodiscard]] bool bounds(Surface surface, Zone zone) const;

    /// The distance from a surface when near it, negative beyond it, and smooth everywhere.
    [[nodiscard]] double gap(Surface surface, Zone zone, Vector place) const;

    /// The unit vector out of a surface.
    template <class T>
    [[nodiscard]] Vector2<T> normal(Surface surface, Zone zone, const Vector2<T>& place) const {
        if (surface == Round) {
            const Vector2<T> out{place.x - roundCentre_.x, place.y - roundCentre_.y};
            return 1.0 / out.length() * out;
        }
        const Vector flat = flatNormal(surface, zone);
        return {T(flat.x), T(flat.y)};
    }

    [[nodiscard]] double curvature(Surface surface) const { return surface == Round ? 1 / roundRadius_ : 0; }

    /// The nearest place on a surface.
    [[nodiscard]] Vector onto(Surface surface, Zone zone, Vector place) const;

    /// The nearest place where the ball can be.
    [[nodiscard]] Vector nearestFree(Vector place) const;

private:
    static Vector flatNormal(Surface surface, Zone zone) {
        const std::array<Vector, Round> normals{
            {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {static_cast<double>(zone), 0}}};
        return normals[surface];
    }

    /// The x or the y of a flat surface.
    [[nodiscard]] double level(Surface surface, Zone zone) const;
    [[nodiscard]] bool isFree(Vector place) const;

    Obstacle obstacle_;
    Vector size_;
    double radius_;
    Vector roundCentre_;
    double roundRadius_;
};

} // namespace chaoslab::ball
