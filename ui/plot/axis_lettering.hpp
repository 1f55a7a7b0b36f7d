#pragma once

#include "ui/plot/plot_canvas.hpp"

// The numbers and the title beside an axis.

namespace chaoslab::ui {

Ticks uprightTicks(const PlotCanvas& canvas, const Axis& axis, double height);

/// Only one of `widths` equal parts of the width is seen at once.
Ticks levelTicks(const PlotCanvas& canvas, Range range, double width, double widths, TickStyle style);

/// The title with the `offset` of its ticks, within `length`. On paper it takes as many lines as it needs,
/// and on the screen it is cut short.
TextBlock axisTitle(const PlotCanvas& canvas, const Axis& axis, const QString& offset, double length);

/// The room that it takes across an upright axis. A very short one is not turned.
double uprightDepth(const PlotCanvas& canvas, const TextBlock& title);

/// Beside `area`, and as near to its middle as `room` allows. An upright one begins at the `left`.
void paintLevelTitle(const PlotCanvas& canvas, const TextBlock& title, const QRectF& room,
                     const QRectF& area);
void paintUprightTitle(const PlotCanvas& canvas, const TextBlock& title, double left, const QRectF& room,
                       const QRectF& area);

} // namespace chaoslab::ui
