#pragma once

#include "ui/studies/panel_contents.hpp"

namespace chaoslab::ui {

/// Where the parts of one panel go.
struct PanelPlace {
    QRectF heading; ///< for its title and its own legend; it may have no height
    QRectF room;    ///< for its axes with their lettering
    QRectF area;    ///< for its marks
    Axes axes;      ///< lettered only where no neighbour's serves
    bool titled = false;
};

struct PanelGrid {
    std::vector<PanelPlace> places; ///< row by row, for as many panels as can be read in the room
    QRectF area;                    ///< from the first panel's to the last's
    QRectF room;                    ///< with the titles of the axes that they share
    double keyWidth = 0;            ///< beside each panel, for its own colour key
};

/// A map of two like quantities over like ranges is not stretched.
bool isSquareMap(const PanelContent& panel);

/// Chooses the columns that make the panels largest. `axes` has an entry for each.
PanelGrid layOutPanels(const PlotCanvas& canvas, QRectF room, const PanelContents& contents,
                       std::vector<Axes> axes);

} // namespace chaoslab::ui
