#pragma once

#include "ui/charts/drawing/curve.hpp"

namespace chaoslab::ui {

/// A curve against time. Its cost follows the width of the chart, not the length of the run.
void paintTimeCurve(const PlotCanvas& canvas, const Curve& curve, const Mapping& mapping,
                    const ChartSpec& spec);

/// After the time until which the run is trusted.
void paintTrustShade(const PlotCanvas& canvas, const Recording& recording, const Mapping& mapping);

/// One for each edit so far.
void paintEditMarks(const PlotCanvas& canvas, const Recording& recording, const Mapping& mapping);

} // namespace chaoslab::ui
