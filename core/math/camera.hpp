#pragma once

#include "core/math/geometry.hpp"

namespace chaoslab {

/// Where a view is seen from. At yaw 0 and pitch 0, x runs right, z up and y away. A flat view has only a
/// zoom and a pan.
struct Camera {
    double yaw = fromDegrees(-30);  ///< the turn about z
    double pitch = fromDegrees(20); ///< the height above the x–y plane
    double zoom = 1;
    Point pan; ///< from the middle of a flat picture to the middle of the view, in the picture's sizes

    static constexpr Range zoomRange{0.2, 50};

    /// After a drag of this many pixels to the right and down.
    [[nodiscard]] Camera turned(double right, double down) const {
        constexpr double radiansPerPixel = 0.008;
        return {wrappedAngle(yaw + right * radiansPerPixel),
                std::clamp(pitch + down * radiansPerPixel, -pi / 2, pi / 2), zoom, pan};
    }

    [[nodiscard]] Camera zoomed(double factor) const {
        return {yaw, pitch, std::clamp(zoom * factor, zoomRange.low, zoomRange.high), pan};
    }

    bool operator==(const Camera&) const = default;
};

/// A camera's parallel projection, which keeps lengths measurable.
class Projection {
public:
    explicit Projection(const Camera& camera)
        : sinYaw_(std::sin(camera.yaw)), cosYaw_(std::cos(camera.yaw)), sinPitch_(std::sin(camera.pitch)),
          cosPitch_(std::cos(camera.pitch)), zoom_(camera.zoom) {}

    /// x to the right, y up, z away from the viewer.
    Point operator()(Point world) const {
        const double away = world.x * sinYaw_ + world.y * cosYaw_;
        return zoom_ * Point{world.x * cosYaw_ - world.y * sinYaw_, world.z * cosPitch_ + away * sinPitch_,
                             away * cosPitch_ - world.z * sinPitch_};
    }

private:
    double sinYaw_, cosYaw_, sinPitch_, cosPitch_, zoom_;
};

} // namespace chaoslab
