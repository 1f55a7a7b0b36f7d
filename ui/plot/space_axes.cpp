#include "ui/plot/space_axes.hpp"

namespace chaoslab::ui {
namespace {

std::array<double, 3> boxSides(const Axes& axes, bool equalScales) {
    std::array<double, 3> sides{1, 1, 1};
    for (std::size_t a = 0; a < 3 && equalScales; ++a) {
        for (const Axis& other : axes) {
            if (axes[a].unit == other.unit && axes[a].mixedUnits == other.mixedUnits &&
                axes[a].logarithmic == other.logarithmic) {
                sides[a] = std::min(sides[a], axes[a].range.length() / other.range.length());
            }
        }
    }
    return sides;
}

Point placeWith(Point place, std::size_t axis, double value) {
    place.*pointAxes[axis] = value;
    return place;
}

} // namespace

SpaceAxes::SpaceAxes(const PlotCanvas& canvas, const QRectF& room, const Axes& axes, const Camera& camera,
                     bool equalScales)
    : canvas_(canvas) {
    const Projection project(Camera{camera.yaw, camera.pitch});
    const std::array<double, 3> sides = boxSides(axes, equalScales);
    std::array<QPointF, 3> edges;
    QSizeF outline(0, 0);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Point edge = project(placeWith({}, axis, sides[axis]));
        edges[axis] = {edge.x, -edge.y};
        outline += QSizeF(std::abs(edge.x), std::abs(edge.y));
        farIsHigh_[axis] = edge.z > 0;
    }
    const double em = canvas.em;
    const QRectF inner = canvas.onPaper ? room.adjusted(3.8 * em, 0.4 * em, -2.4 * em, -2.2 * em)
                                        : room.adjusted(5 * em, 0.7 * em, -3.5 * em, -2.8 * em);
    canvas.requireRoom(inner.width() > 3 * em && inner.height() > 3 * em, Text::tr("its plot"));
    const double fit =
        std::max(1.0, std::min(inner.width() / outline.width(), inner.height() / outline.height()));
    // A wide panel is put to use by widening the box, where no scale has to be kept.
    const double widening = equalScales ? 1 : std::clamp(inner.width() / outline.width() / fit, 1.0, 1.5);

    mapping_ = {room,
                {axes[0].range.middle(), axes[1].range.middle(), axes[2].range.middle()},
                inner.center(),
                {},
                axes};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const QPointF edge = QPointF(edges[axis].x() * widening, edges[axis].y()) * fit * camera.zoom;
        mapping_.perUnit[axis] = edge / axes[axis].range.length();
        const double intervals = std::hypot(edge.x(), edge.y()) / (2.6 * em);
        ticks_[axis] = ticksFor(axes[axis].range, std::clamp(intervals, 2.5, 8 * std::max(1.0, camera.zoom)),
                                axes[axis].tickStyle());
    }
}

Point SpaceAxes::withEnd(Point place, std::size_t axis, bool high) const {
    return placeWith(place, axis, high ? mapping_.axes[axis].range.high : mapping_.axes[axis].range.low);
}

Mapping SpaceAxes::paint() {
    std::vector<QLineF> grid;
    for (std::size_t normal = 0; normal < 3; ++normal) {
        ruleWall(normal, grid);
    }
    canvas_.painter.setPen(
        QPen(canvas_.theme[Ink::Faint], canvas_.onPaper ? 0.5 : 1, Qt::SolidLine, Qt::FlatCap));
    canvas_.painter.drawLines(grid.data(), static_cast<int>(grid.size()));

    // The level axes run along the two lowest edges of the outline, and the upright one along the leftmost.
    const Point bottom = withEnd(mapping_.origin, 2, false);
    const bool fromAbove = !farIsHigh_[2];
    paintLabels(2, withEnd(withEnd(bottom, 0, mapping_.perUnit[0].x() < 0), 1, mapping_.perUnit[1].x() < 0));
    paintLabels(0, withEnd(bottom, 1, farIsHigh_[1] != fromAbove));
    paintLabels(1, withEnd(bottom, 0, farIsHigh_[0] != fromAbove));
    return mapping_;
}

void SpaceAxes::ruleWall(std::size_t normal, std::vector<QLineF>& grid) const {
    const Point middle = withEnd(mapping_.origin, normal, farIsHigh_[normal]);
    for (const std::size_t turn : {1, 2}) {
        const std::size_t along = (normal + turn) % 3;
        const std::size_t across = (normal + 3 - turn) % 3;
        const auto rule = [&](double place) {
            const Point on = placeWith(middle, along, place);
            if (const auto line = mapping_.line(withEnd(on, across, false), withEnd(on, across, true))) {
                grid.push_back(*line);
            }
        };
        rule(mapping_.axes[along].range.low);
        rule(mapping_.axes[along].range.high);
        for (const Tick& tick : ticks_[along].marks) {
            rule(tick.place);
        }
    }
}

/// Text that would overlap other text, or leave the plot, is left out.
void SpaceAxes::paintLabels(std::size_t axis, Point onEdge) {
    const double em = canvas_.em;
    const Point from = withEnd(onEdge, axis, false);
    const Point to = withEnd(onEdge, axis, true);
    const std::optional<QLineF> edge = mapping_.line(from, to);
    if (!edge || edge->length() < 1.5 * em) {
        return; // out of view, or seen end on
    }
    canvas_.painter.setPen(
        QPen(canvas_.theme.disabled, canvas_.onPaper ? 0.75 : 1, Qt::SolidLine, Qt::FlatCap));
    canvas_.painter.drawLine(*edge);

    QPointF outward = QPointF(edge->dy(), -edge->dx()) / edge->length();
    if (QPointF::dotProduct(outward, edge->center() - mapping_.originAt) < 0) {
        outward = -outward;
    }
    const auto depthOf = [&](QSizeF size) {
        return std::abs(outward.x()) * size.width() + std::abs(outward.y()) * size.height();
    };
    const auto boxBeside = [&](QPointF at, double gap, QSizeF size) {
        QRectF box({}, size);
        box.moveCenter(at + outward * (gap + depthOf(size) / 2));
        return box;
    };

    double labelsDepth = 0;
    for (const Tick& tick : ticks_[axis].marks) {
        const QPointF at = mapping_(placeWith(onEdge, axis, tick.place));
        const QRectF box = boxBeside(at, em / 2, {canvas_.widthOf(tick.label), 0.9 * em});
        const auto overlaps = [&](const QRectF& other) { return other.intersects(box); };
        if (mapping_.shows(at) && mapping_.area.contains(box) && std::ranges::none_of(written_, overlaps)) {
            canvas_.painter.setPen(
                QPen(canvas_.theme.disabled, canvas_.onPaper ? 0.75 : 1, Qt::SolidLine, Qt::FlatCap));
            canvas_.painter.drawLine(at, at + outward * em / 4);
            canvas_.write(box.center(), tick.label,
                          canvas_.onPaper ? canvas_.theme.text : canvas_.theme.quiet);
            written_.push_back(box.adjusted(-em / 4, -1, em / 4, 1));
            labelsDepth = std::max(labelsDepth, depthOf(box.size()));
        }
    }

    const bool upwards = std::abs(outward.x()) > 0.9;
    const QRectF& room = mapping_.area;
    const QString title = canvas_.elided(mapping_.axes[axis].title + ticks_[axis].offset,
                                         upwards ? room.height() : room.width() / 2);
    const QSizeF size(canvas_.widthOf(title), 1.3 * em);
    QRectF box = boxBeside(edge->center(), 0.7 * em + labelsDepth, upwards ? size.transposed() : size);
    box.moveTo(std::max(room.left(), std::min(box.left(), room.right() - box.width())),
               std::max(room.top(), std::min(box.top(), room.bottom() - box.height())));
    if (upwards) {
        canvas_.writeUpwards(box.center(), title, canvas_.theme.text);
    } else {
        canvas_.write(box.center(), title, canvas_.theme.text);
    }
    written_.push_back(box);
    canvas_.record(
        {FigurePart::Kind::Axis, axis, box.adjusted(-em, -em / 2, em, em / 2), mapping_.axes[axis].ownTitle});
}

} // namespace chaoslab::ui
