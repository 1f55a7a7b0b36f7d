#pragma once

#include "ui/plot/plot_canvas.hpp"

// The axes of a flat plot on paper: a frame with ticks, and no more margin than its lettering needs.

namespace chaoslab::ui {

/// Of a room of this size. A long title gives way to its symbol if either would need a second line.
QMarginsF frameMargins(const PlotCanvas& canvas, const Axes& axes, QSizeF room);

void paintFrame(const PlotCanvas& canvas, const QRectF& room, const QRectF& area, const Axes& axes);

} // namespace chaoslab::ui
