#pragma once

#include "ui/plot/plot_canvas.hpp"

#include <span>

// What tells curves, points and areas apart where there is no colour.

namespace chaoslab::ui {

struct Pattern {
    std::size_t dashes = 0; ///< 0 is a solid line
    std::size_t marker = 0; ///< 0 is none

    /// Two curves differ by their dashes alone, and any more have markers too.
    static Pattern ofCurve(std::size_t place) { return {place, place < 2 ? 0 : place + 1}; }
    static Pattern ofPoints(std::size_t place) { return {place, place + 1}; }

    bool operator==(const Pattern&) const = default;
};

/// `pen` as it is for a solid pattern.
QPen withDashes(QPen pen, Pattern pattern);

/// A dot for a pattern without a marker.
void paintMarker(const PlotCanvas& canvas, QPointF centre, double radius, Pattern pattern,
                 const QColor& colour);

/// A few, evenly spaced along the strands.
void paintMarkersAlong(const PlotCanvas& canvas, std::span<const QPolygonF> strands, Pattern pattern,
                       const QColor& colour);

/// The grey at a point of an area: plain for the first three kinds, and hatched for the others.
QRgb hatchedGrey(std::size_t kind, QPointF at);

} // namespace chaoslab::ui
