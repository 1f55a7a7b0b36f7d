#pragma once

#include "core/model/study.hpp"

#include <functional>

namespace chaoslab::structure {

using PlaneFunction = std::function<double(Point)>;

/// The values of a function on a grid that covers a region and a little more.
class LevelGrid {
public:
    LevelGrid(PlaneFunction function, const StudyRegion& region, int cells);

    /// Every curve on which it crosses a level, by marching squares, with gaps between. A jump or a pole is
    /// no crossing. With `accept`, only the points that it accepts count.
    [[nodiscard]] std::vector<Point> curvesAt(double level,
                                              const std::function<bool(Point)>& accept = {}) const;

    /// The value below which this share of the grid lies; `missing` if there is none.
    [[nodiscard]] double quantile(double share) const;

    /// The largest magnitude at the corners of the cell round a point.
    [[nodiscard]] double sizeNear(Point point) const;

private:
    [[nodiscard]] Point placeOf(int node) const;
    [[nodiscard]] double at(int node) const { return values_[static_cast<std::size_t>(node)]; }
    [[nodiscard]] std::optional<Point> crossingOn(int edge, double level) const;

    PlaneFunction function_;
    int side_; ///< nodes are numbered row by row, and edge 2n + 1 goes up from node n, and 2n to the right
    Point origin_, cell_;
    std::vector<double> values_;
};

} // namespace chaoslab::structure
