#pragma once

#include "ui/plot/flat_axes.hpp"
#include "ui/studies/panel_grid.hpp"

namespace chaoslab::ui {

/// How the marks follow a change of region on the screen.
enum class Redraw : std::uint8_t {
    Exact,
    Stretched, ///< from their last picture, to keep up with the hand
};

/// Paints one panel of a study, and keeps the pictures of its axes and marks for the screen.
class StudyPanel {
public:
    void paint(const PlotCanvas& canvas, const PanelContent& content, const PanelPlace& place, Redraw redraw);

    /// The same for a lone panel on paper, whose axes find their own place in the room.
    void paintAlone(const PlotCanvas& canvas, const PanelContent& content, const QRectF& whole,
                    const Axes& axes);

    /// The marks are to be painted afresh. If a trace is `highlighted`, the others recede.
    void renew(std::optional<std::size_t> highlighted);

    [[nodiscard]] const FlatAxes& axes() const { return axes_; }

    // As last painted. A panel for which there was no room has no mapping.
    std::optional<Mapping> mapping;
    QRectF room;

private:
    void paintMarks(const PlotCanvas& canvas, const PanelContent& content) const;
    void paintCachedMarks(const PlotCanvas& canvas, const PanelContent& content, Redraw redraw);

    FlatAxes axes_;
    std::optional<std::size_t> highlighted_;
    QImage marks_;
    Mapping marksMapping_;
};

} // namespace chaoslab::ui
