#pragma once

#include "core/figures/figure_subject.hpp"
#include "ui/plot/figure.hpp"

namespace chaoslab::ui {

/// Different quantities over one horizontal axis stand in a stack, and anything else in cells of a pleasant
/// shape.
std::size_t bestColumns(std::span<const FigureSubject> subjects, QSizeF page);

/// Where the panels of a sheet go, given how each has last laid itself out.
struct SheetGrid {
    std::size_t columns;
    std::span<const FigureLayout* const> panels;
    std::span<const double> rowShares; ///< empty if they are alike
    double em;

    /// Gives one range to the axes that show the same over much the same range. Of those that are neighbours,
    /// only the lowest or the leftmost keeps its lettering.
    void shareAxes(const Sheet& sheet, std::span<PanelPlacement> placements) const;

    [[nodiscard]] std::vector<QRectF> evenCells(const QRectF& room) const;

    /// A cell for each panel, and the area of its plot, so that the plots line up. `measured` are the cells
    /// in which they have laid themselves out.
    [[nodiscard]] std::pair<std::vector<QRectF>, std::vector<QRectF>>
    alignedCells(const QRectF& room, std::span<const QRectF> measured) const;

    [[nodiscard]] std::size_t rows() const { return (panels.size() + columns - 1) / columns; }
};

} // namespace chaoslab::ui
