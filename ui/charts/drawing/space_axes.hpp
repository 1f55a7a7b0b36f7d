#pragma once

#include "ui/charts/drawing/chart_canvas.hpp"
#include "ui/charts/drawing/mapping.hpp"
#include "ui/charts/drawing/plot_ranges.hpp"

namespace chaoslab::ui {

/// The box of a 3-D chart as a camera sees it: three walls behind the curves, and an axis along each of three
/// edges in front.
class SpaceAxes {
public:
    SpaceAxes(const ChartCanvas& canvas, const QRectF& room, const Plot& plot, const AxisRanges& ranges,
              const ChartSpec& spec);

    [[nodiscard]] const Mapping& mapping() const { return mapping_; }
    void paint();

private:
    void ruleWall(std::size_t normal, std::vector<QLineF>& grid) const;
    void paintLabels(std::size_t axis, Point onEdge);
    [[nodiscard]] Point withEnd(Point place, std::size_t axis, bool high) const;

    const ChartCanvas& canvas_;
    const Plot& plot_;
    AxisRanges ranges_;
    Mapping mapping_;
    std::array<bool, 3> farIsHigh_{};
    std::array<Ticks, 3> ticks_;
    std::vector<QRectF> written_;
};

} // namespace chaoslab::ui
