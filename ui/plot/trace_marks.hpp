#pragma once

#include "ui/plot/traces.hpp"

// What `paintTraces` draws besides plain curves and clouds. Qt's SVG has no clipping, so each cuts its own
// shapes to the plot's area.

namespace chaoslab::ui {

/// Bars where the points stand apart, and a band where they are close.
void paintUncertainties(const PlotCanvas& canvas, const Mapping& mapping, const Trace& trace);

/// A dot at each point, unless they would run together.
void paintPointMarks(const PlotCanvas& canvas, const Mapping& mapping, const Trace& trace);

/// At a share of a line's length.
void paintArrowhead(const PlotCanvas& canvas, const QLineF& line, double share, const QColor& colour,
                    double size = 1);

/// The curves take turns along x, so that no head hides another where they coincide. Each jump has one too.
void paintArrowheads(const PlotCanvas& canvas, const Mapping& mapping, std::span<const Trace> traces);

inline double loneBarOpacity(const Theme& theme) {
    return theme.monochrome ? 0.25 : 0.55;
}

/// Several histograms are translucent, each with its outline.
void paintBars(const PlotCanvas& canvas, const Mapping& mapping, std::span<const Trace> traces);

/// Returns the strands that it has drawn.
std::vector<QPolygonF> paintGuide(const PlotCanvas& canvas, const Mapping& mapping, const Trace& trace);

} // namespace chaoslab::ui
