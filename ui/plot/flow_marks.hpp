#pragma once

#include "ui/plot/traces.hpp"

// What `paintTraces` draws for phase portraits and for branches.

namespace chaoslab::ui {

/// Arrows of one length, whatever the scales of the axes.
void paintField(const PlotCanvas& canvas, const Mapping& mapping, const Trace& trace);

/// A curve that may run in any direction. A path gets arrowheads, but none on top of another.
void paintFreeCurve(const PlotCanvas& canvas, const Mapping& mapping, const Trace& trace);

/// Also in a 3-D plot.
void paintMarksOf(const PlotCanvas& canvas, const Mapping& mapping, const Trace& trace);
void paintMark(const PlotCanvas& canvas, QPointF centre, TraceStyle style, const QColor& colour);

/// The marks under the pointer, by the places of their traces and points, the nearest first, and of
/// those the stable ones.
std::vector<std::pair<std::size_t, std::size_t>> marksAt(std::span<const Trace> traces,
                                                         const Mapping& mapping, QPointF at);

} // namespace chaoslab::ui
