#pragma once

#include "core/studies/study_plot.hpp"
#include "ui/plot/mapping.hpp"
#include "ui/plot/plot_canvas.hpp"

#include <span>

namespace chaoslab::ui {

/// Writes each label beside its point, within the plot and clear of the labels before it. One that finds no
/// such place is left out. Returns where the others stand.
std::vector<QRectF> paintPointLabels(const PlotCanvas& canvas, const Mapping& mapping,
                                     std::span<const StudyLabel> labels);

} // namespace chaoslab::ui
