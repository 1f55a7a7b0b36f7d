#pragma once

#include "core/studies/study_plot.hpp"
#include "ui/plot/mapping.hpp"
#include "ui/plot/patterns.hpp"

#include <span>

namespace chaoslab::ui {

/// A curve, or a cloud of points, whose values are all known beforehand. A `missing` one breaks a curve.
struct Trace {
    std::span<const Point> points;
    QColor colour;
    bool joined = false;
    TraceStyle style = TraceStyle::Plain;
    std::span<const double> uncertainties; ///< of each y, or `missing`; or none at all
    Qt::PenStyle dashes = Qt::DashLine;    ///< of a guide
    bool onMap = false; ///< whether a guide needs a strip of paper under it, to show on any colour
    Pattern pattern;
};

/// Bars and uncertainties, then clouds, then curves with the first on top, and guides and marks over all.
/// Dense clouds are pixels even in a vector drawing.
void paintTraces(const PlotCanvas& canvas, const Mapping& mapping, std::span<const Trace> traces);

/// Hatches the stretches of x that are still to be computed, so that neither a gap nor a coarse stand-in
/// passes for a result. It is made of pixels because Qt's SVG has no clipping.
void paintPending(const PlotCanvas& canvas, const Mapping& mapping, std::span<const Range> pending);

} // namespace chaoslab::ui
