#pragma once

#include "ui/plot/traces.hpp"

namespace chaoslab::ui {

/// Writes each label beside its point, within the plot and clear of the labels before it. One that finds no
/// such place is left out. It hides as little as it can of the branches among the `traces`. Returns where the
/// labels stand.
std::vector<QRectF> paintPointLabels(const PlotCanvas& plot, const Mapping& mapping,
                                     std::span<const StudyLabel> labels, std::span<const Trace> traces = {});

} // namespace chaoslab::ui
