#pragma once

#include "core/model/picture.hpp"
#include "ui/scene/scene_canvas.hpp"

namespace chaoslab::ui {

/// Draws the plain shapes of any system's picture.
class ShapePainter {
public:
    /// A `tint` replaces every ink but the paper's.
    explicit ShapePainter(const SceneCanvas& canvas, std::optional<QColor> tint = {}, double opacity = 1)
        : canvas_(canvas), tint_(tint), opacity_(opacity) {}

    void draw(const Shapes& shapes) const;

    /// Type stays legible as the picture shrinks, so in a small scene labels may run into each other.
    [[nodiscard]] bool labelsCollide(const Shapes& shapes) const;

    void operator()(const Polyline& line) const;
    void operator()(const Polygon& polygon) const;
    void operator()(const Disc& disc) const;
    void operator()(const Dot& dot) const;
    void operator()(const Arrow& arrow) const;
    void operator()(const Label& label) const;

private:
    [[nodiscard]] QFont fontOf(const Label& label) const;
    [[nodiscard]] QColor colourOf(Ink ink, double opacity = 1) const;
    [[nodiscard]] QPolygonF onScreen(const std::vector<Point>& points) const;
    void use(const Look& look) const;

    const SceneCanvas& canvas_;
    std::optional<QColor> tint_;
    double opacity_;
};

/// The spring through which the hand pulls.
void paintSpring(const SceneCanvas& canvas, Point held, Point hand);

} // namespace chaoslab::ui
