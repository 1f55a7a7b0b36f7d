#pragma once

#include "core/figures/figure_subject.hpp"

namespace chaoslab {

/// A range that is chosen while the study is zoomed takes the place of the zoom's.
Study withFigure(Study study, const FigureSpec& figure);

/// What changes on an axis of one panel changes on each that shares it. There is a subject for each panel.
Sheet withPanelFigure(Sheet sheet, std::size_t panel, const FigureSpec& figure,
                      std::span<const FigureSubject> subjects);

/// Takes the choices for a plot from `whole` to the first panel that is one, and leaves the rest to the
/// sheet.
Sheet withWholeFigure(Sheet sheet, FigureSpec whole, std::span<const FigureSubject> subjects);

/// The other way: the sheet's own choices, with those of its first plot.
FigureSpec wholeFigureOf(const Sheet& sheet);

/// The first panel that has axes, or else the first.
std::size_t firstPlotOf(const Sheet& sheet);

} // namespace chaoslab
