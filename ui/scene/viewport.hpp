#pragma once

#include "core/math/camera.hpp"

#include <QRectF>

#include <optional>

namespace chaoslab::ui {

/// Maps world units to the scene's pixels, with equal scales.
class Viewport {
public:
    Viewport() = default;

    /// Fits `bounds` into `area`. A 3-D view is fitted so that it keeps its scale as the camera turns.
    Viewport(const Box& bounds, const QRectF& area, std::optional<Camera> camera);

    [[nodiscard]] QPointF toScreen(Point world) const {
        const Point seen = projection_ ? (*projection_)(world - bounds_.centre()) : world - bounds_.centre();
        constexpr double farOff = 3e4; // a run on its way to diverging must not stall the painter
        return area_.center() + QPointF(std::clamp(scale_ * seen.x, -farOff, farOff),
                                        std::clamp(-scale_ * seen.y, -farOff, farOff));
    }

    /// For flat pictures.
    [[nodiscard]] Point toWorld(QPointF screen) const;

    [[nodiscard]] double pixelsPerUnit() const { return scale_ * (camera_ ? camera_->zoom : 1); }

    /// From 0 at the left edge of the picture to 1 at its right.
    [[nodiscard]] double across(QPointF screen) const {
        return 0.5 + (screen.x() - area_.center().x()) / (pixelsPerUnit() * bounds_.size().x);
    }

    bool operator==(const Viewport& other) const {
        return bounds_ == other.bounds_ && area_ == other.area_ && camera_ == other.camera_;
    }

private:
    Box bounds_;
    QRectF area_;
    std::optional<Camera> camera_;
    std::optional<Projection> projection_;
    double scale_ = 1;
};

} // namespace chaoslab::ui
