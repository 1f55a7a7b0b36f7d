#pragma once

#include "ui/charts/drawing/chart_canvas.hpp"
#include "ui/charts/drawing/plot_ranges.hpp"

namespace chaoslab::ui {

/// The axes and grid of a flat chart, drawn by Qt Charts. Its layout costs more than the rest of a frame, so
/// its picture is kept; where time scrolls, a wider picture is kept and slid along.
class FlatAxes {
public:
    /// What is left of `room` for the curves, beside the labels for this upright range.
    static QRectF plotArea(const ChartCanvas& canvas, const QRectF& room, const std::array<Axis, 3>& axes,
                           Range upright);

    void paint(const ChartCanvas& canvas, const QRectF& room, const QRectF& area,
               const std::array<Axis, 3>& axes, const AxisRanges& ranges, bool scrolling);

private:
    /// All that the picture depends on, but for the horizontal range.
    struct Setting {
        QRectF room, area;
        Range upright;
        std::array<Axis, 3> axes;
        QFont font;
        double scale = 0;
        QColor paper, ink;

        bool operator==(const Setting&) const = default;
    };

    void render(const ChartCanvas& canvas, Range across, double width);
    void paintTitles(const ChartCanvas& canvas) const;
    void slide(const ChartCanvas& canvas, Range across) const;

    Setting setting_;
    std::array<Ticks, 2> ticks_;
    QImage picture_;
    Range pictured_;          ///< the horizontal range of the picture
    double lengthInView_ = 0; ///< how much of that is seen at once
};

} // namespace chaoslab::ui
