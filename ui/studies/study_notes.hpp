#pragma once

#include "core/studies/study_plot.hpp"
#include "ui/plot/plot_canvas.hpp"

// What a study's figure says in words.

namespace chaoslab::ui {

/// Where a line of words stands, and its explanation if it has one.
struct StudyNote {
    QRectF box;
    QString help;
};

/// The caveats and then the findings, from the top of `room`. They are wrapped, and set smaller if they would
/// take over half of it. Only findings are ever left out.
std::vector<StudyNote> paintStudyNotes(const PlotCanvas& canvas, const StudyPlot& plot, const QRectF& room);

/// Says in the corner of `area` that the study is not complete, if it is not. There it cannot be cropped
/// away.
void paintUnfinishedLabel(const PlotCanvas& canvas, const StudyPlot& plot, const QRectF& area);

} // namespace chaoslab::ui
