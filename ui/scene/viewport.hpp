#pragma once

#include "core/math/camera.hpp"

#include <QRectF>

#include <optional>

namespace chaoslab::ui {

/// Maps world units to the scene's pixels, with equal scales unless the picture is stretched.
class Viewport {
public:
    Viewport() = default;

    /// Fits `bounds` into `area`. A 3-D view is fitted so that it keeps its scale as the camera turns.
    Viewport(const Box& bounds, const QRectF& area, std::optional<Camera> camera, Point stretch = {1, 1, 1});

    [[nodiscard]] QPointF toScreen(Point world) const {
        const Point offset = stretched(world - bounds_.centre());
        const Point seen = projection_ ? (*projection_)(offset) : offset;
        constexpr double farOff = 3e4; // a run on its way to diverging must not stall the painter
        return area_.center() + QPointF(std::clamp(scale_ * seen.x, -farOff, farOff),
                                        std::clamp(-scale_ * seen.y, -farOff, farOff));
    }

    /// For flat pictures.
    [[nodiscard]] Point toWorld(QPointF screen) const;

    /// From the middle of the view to a place in it, in the sizes of its bounds.
    [[nodiscard]] Point shareAt(QPointF screen) const;

    /// Along an axis that is not stretched.
    [[nodiscard]] double pixelsPerUnit() const { return scale_ * (camera_ ? camera_->zoom : 1); }

    /// From 0 at the left edge of the picture to 1 at its right.
    [[nodiscard]] double across(QPointF screen) const {
        return 0.5 + (screen.x() - area_.center().x()) / (pixelsPerUnit() * stretch_.x * bounds_.size().x);
    }

    bool operator==(const Viewport& other) const {
        return bounds_ == other.bounds_ && area_ == other.area_ && camera_ == other.camera_ &&
               stretch_ == other.stretch_;
    }

private:
    [[nodiscard]] Point stretched(Point offset) const {
        return {stretch_.x * offset.x, stretch_.y * offset.y, stretch_.z * offset.z};
    }

    Box bounds_;
    Point stretch_{1, 1, 1};
    QRectF area_;
    std::optional<Camera> camera_;
    std::optional<Projection> projection_;
    double scale_ = 1;
};

} // namespace chaoslab::ui
