#pragma once

#include "ui/charts/drawing/chart_canvas.hpp"
#include "ui/charts/drawing/curve.hpp"
#include "ui/charts/drawing/mapping.hpp"

namespace chaoslab::ui {

/// A curve against time. Its cost follows the width of the chart, not the length of the run.
void paintTimeCurve(const ChartCanvas& canvas, const Curve& curve, const Mapping& mapping,
                    const ChartSpec& spec);

/// The shade after the time until which the run is trusted, and a mark for each edit so far.
void paintTimeMarks(const ChartCanvas& canvas, const Recording& recording, const Mapping& mapping);

} // namespace chaoslab::ui
