#include "ui/scene/viewport.hpp"

namespace chaoslab::ui {

Viewport::Viewport(const Box& bounds, const QRectF& area, std::optional<Camera> camera, Point stretch)
    : bounds_(bounds), stretch_(stretch), area_(area), camera_(camera) {
    const Point size = stretched(bounds.size());
    const double width = std::max(area.width(), 1.0);
    const double height = std::max(area.height(), 1.0);
    if (camera) {
        projection_.emplace(*camera);
        // The box's corners may leave the view at the steepest angles; what lies within it does not.
        scale_ = std::min(width / std::hypot(size.x, size.y), height / (0.8 * size.length()));
    } else {
        scale_ = std::min(width / size.x, height / size.y);
    }
    scale_ = std::isfinite(scale_) ? scale_ : 1;
}

Point Viewport::toWorld(QPointF screen) const {
    const QPointF offset = (screen - area_.center()) / scale_;
    return bounds_.centre() + Point{offset.x() / stretch_.x, -offset.y() / stretch_.y};
}

Point Viewport::shareAt(QPointF screen) const {
    const Point offset = toWorld(screen) - bounds_.centre();
    const Point share{offset.x / bounds_.size().x, offset.y / bounds_.size().y};
    return std::isfinite(share.x + share.y) ? share : Point();
}

} // namespace chaoslab::ui
