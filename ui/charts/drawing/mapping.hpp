#pragma once

#include "core/math/geometry.hpp"

#include <QLineF>
#include <QRectF>

#include <array>
#include <optional>

namespace chaoslab::ui {

/// From places on a chart's axes to the canvas, for flat and 3-D charts alike.
struct Mapping {
    QRectF area; ///< nothing is drawn outside it
    Point origin;
    QPointF originAt;
    std::array<QPointF, 3> perUnit;

    /// `x` runs across `area` and `y` up it.
    static Mapping flat(const QRectF& area, Range x, Range y) {
        return {area,
                {x.low, y.low},
                area.bottomLeft(),
                {QPointF(area.width() / x.length(), 0), QPointF(0, -area.height() / y.length())}};
    }

    QPointF operator()(Point place) const {
        const Point from = place - origin;
        return originAt + from.x * perUnit[0] + from.y * perUnit[1] + from.z * perUnit[2];
    }

    /// The inverse, for a flat chart.
    [[nodiscard]] Point placeAt(QPointF at) const {
        return origin +
               Point{(at.x() - originAt.x()) / perUnit[0].x(), (at.y() - originAt.y()) / perUnit[1].y()};
    }

    /// False for a missing point too.
    [[nodiscard]] bool shows(QPointF at) const {
        return at.x() >= area.left() && at.x() <= area.right() && at.y() >= area.top() &&
               at.y() <= area.bottom();
    }

    /// The part of the line between two places that lies in the area (Liang and Barsky's method).
    [[nodiscard]] std::optional<QLineF> line(Point from, Point to) const;

    /// Exact, unlike Qt's comparison of points, to which all tiny numbers are equal.
    bool operator==(const Mapping& other) const;
};

} // namespace chaoslab::ui
