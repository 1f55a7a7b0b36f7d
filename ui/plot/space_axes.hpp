#pragma once

#include "core/model/view.hpp"
#include "ui/plot/mapping.hpp"
#include "ui/plot/plot_canvas.hpp"

namespace chaoslab::ui {

/// The box of a 3-D plot as a camera sees it: three walls behind the curves, and an axis along each of three
/// edges in front.
class SpaceAxes {
public:
    /// The box is a cube, unless `equalScales` asks that axes which share a unit share a scale.
    SpaceAxes(const PlotCanvas& canvas, const QRectF& room, const Axes& axes, const Camera& camera,
              bool equalScales);

    /// Returns where the data go.
    Mapping paint();

private:
    void ruleWall(std::size_t normal, std::vector<QLineF>& grid) const;
    void paintLabels(std::size_t axis, Point onEdge);
    [[nodiscard]] Point withEnd(Point place, std::size_t axis, bool high) const;

    const PlotCanvas& canvas_;
    Mapping mapping_;
    std::array<bool, 3> farIsHigh_{};
    std::array<Ticks, 3> ticks_;
    std::vector<QRectF> written_;
};

} // namespace chaoslab::ui
