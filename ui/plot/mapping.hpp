#pragma once

#include "ui/plot/axis.hpp"

#include <QLineF>
#include <QRectF>

namespace chaoslab::ui {

/// The x, y and z of a Point, by number.
inline constexpr std::array pointAxes{&Point::x, &Point::y, &Point::z};

/// From places on a plot's axes to the canvas, for flat and 3-D plots alike.
struct Mapping {
    QRectF area; ///< nothing is drawn outside it
    Point origin;
    QPointF originAt;
    std::array<QPointF, 3> perUnit;
    Axes axes;
    bool boxed = false; ///< whether a place beyond the ranges of three axes is missing

    static Mapping flat(const QRectF& area, const Axes& axes) {
        const Range x = axes[0].range;
        const Range y = axes[1].range;
        return {area,
                {x.low, y.low},
                area.bottomLeft(),
                {QPointF(area.width() / x.length(), 0), QPointF(0, -area.height() / y.length())},
                axes};
    }

    QPointF operator()(Point place) const {
        const bool within = !boxed || (axes[0].range.contains(place.x) && axes[1].range.contains(place.y) &&
                                       axes[2].range.contains(place.z));
        return within ? projected(place) : QPointF(missing, missing);
    }

    [[nodiscard]] QPointF projected(Point place) const {
        const Point from = place - origin;
        return originAt + from.x * perUnit[0] + from.y * perUnit[1] + from.z * perUnit[2];
    }

    /// The inverse, for a flat plot.
    [[nodiscard]] Point placeAt(QPointF at) const {
        return origin +
               Point{(at.x() - originAt.x()) / perUnit[0].x(), (at.y() - originAt.y()) / perUnit[1].y()};
    }

    // Between the canvas of a flat plot and values in their own units.
    [[nodiscard]] Point placeOf(Point values) const {
        return {axes[0].place(values.x), axes[1].place(values.y)};
    }
    [[nodiscard]] QPointF pointOf(Point values) const { return (*this)(placeOf(values)); }
    [[nodiscard]] Point valuesAt(QPointF at) const {
        const Point place = placeAt(at);
        return {axes[0].valueAt(place.x), axes[1].valueAt(place.y)};
    }

    /// False for a missing point too.
    [[nodiscard]] bool shows(QPointF at) const {
        return at.x() >= area.left() && at.x() <= area.right() && at.y() >= area.top() &&
               at.y() <= area.bottom();
    }

    /// The part of the line between two places that lies in the area (Liang and Barsky's method).
    [[nodiscard]] std::optional<QLineF> line(Point from, Point to) const;

    /// Whether every place falls on the same point. It is exact, unlike Qt's comparison of points, to which
    /// all tiny numbers are equal.
    bool operator==(const Mapping& other) const;
};

} // namespace chaoslab::ui
