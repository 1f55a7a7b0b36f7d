#pragma once

#include "ui/charts/chart.hpp"
#include "ui/charts/cursor_reading.hpp"

namespace chaoslab::ui {

/// The two cursors on a flat chart that has been painted, and so has a mapping.
struct CursorMarks {
    const Chart& chart;
    std::vector<Curve> curves; ///< of the main run
    CursorSamples samples;
    double em;
    double width; ///< of the chart

    /// One that is out of view waits at the edge, from where it can be dragged back.
    [[nodiscard]] QPointF anchorOf(std::size_t cursor) const;
    [[nodiscard]] QRectF flagOf(std::size_t cursor) const;

    /// In the painter's font.
    void paint(QPainter& painter, const Theme& theme) const;
};

/// The chart with its cursors, and under it what they measure.
std::unique_ptr<Figure> makeChartWithCursors(const Chart& shown, const Appearance& appearance,
                                             CursorSamples samples);

} // namespace chaoslab::ui
