#pragma once

#include "core/model/study.hpp"
#include "ui/plot/colour_map.hpp"
#include "ui/plot/traces.hpp"

// A study's plot in the terms of ui/plot: what each panel shows, and what they share. A plot without panels
// is its own only one.

namespace chaoslab::ui {

/// It points into its plot.
struct PanelContent {
    const StudyPlot* plot = nullptr;
    QString title;
    StudyRegion whole; ///< it takes in the other panels', where their axes are alike
    std::vector<Trace> traces;
    std::optional<ColourMap> map;
    std::span<const Range> pending;

    // An upright axis of categories has a row for each that occurs, and the traces' heights count those rows.
    std::vector<std::size_t> rows;
    std::shared_ptr<std::vector<std::vector<Point>>>
        movedPoints; ///< of traces that are not drawn as the plot has them

    // What it does not share with the others.
    std::vector<LegendEntry> legend;
    std::optional<ColourKey> key;

    Axes axes; ///< with the user's choices, over the whole
    bool likeFirst =
        true; ///< whether its upright axis is that of the first panel, which those choices are for

    [[nodiscard]] Axes axesOver(const StudyRegion& region) const;

    /// A point of the panel as its plot has it, with a category in place of its row.
    [[nodiscard]] Point inPlot(Point point) const;
};

struct PanelContents {
    std::vector<PanelContent> panels; ///< none while the plot is awaited
    std::vector<LegendEntry> legend;
    std::optional<ColourKey> key;
    bool sameUpright = true; ///< whether all have the same quantity on the upright axis
};

PanelContents panelContentsOf(const StudyPlot& plot, const Appearance& appearance,
                              const FigureSpec& spec = {});

} // namespace chaoslab::ui
