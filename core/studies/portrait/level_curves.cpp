#include "core/studies/portrait/level_curves.hpp"

#include "core/studies/structure/linear_algebra.hpp"

#include <map>

namespace chaoslab::structure {

/// The grid is shifted by odd shares of a cell, so that an axis or a diagonal never runs along its nodes.
LevelGrid::LevelGrid(PlaneFunction function, const StudyRegion& region, int cells)
    : function_(std::move(function)), side_(cells + 2),
      cell_{region.x.length() / cells, region.y.length() / cells} {
    origin_ = {region.x.low - 0.382 * cell_.x, region.y.low - 0.586 * cell_.y};
    for (int node = 0; node < side_ * side_; ++node) {
        values_.push_back(function_(placeOf(node)));
    }
}

Point LevelGrid::placeOf(int node) const {
    const auto [row, column] = std::div(node, side_);
    return origin_ + Point{column * cell_.x, row * cell_.y};
}

double LevelGrid::quantile(double share) const {
    std::vector<double> finite;
    std::ranges::copy_if(values_, std::back_inserter(finite),
                         [](double value) { return std::isfinite(value); });
    if (finite.empty()) {
        return missing;
    }
    const auto chosen =
        finite.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(finite.size() - 1));
    std::ranges::nth_element(finite, chosen);
    return *chosen;
}

double LevelGrid::sizeNear(Point point) const {
    const auto cellOf = [&](double offset) { return std::clamp(static_cast<int>(offset), 0, side_ - 2); };
    const int node =
        cellOf((point.x - origin_.x) / cell_.x) + side_ * cellOf((point.y - origin_.y) / cell_.y);
    return std::max({std::abs(at(node)), std::abs(at(node + 1)), std::abs(at(node + side_)),
                     std::abs(at(node + side_ + 1))});
}

std::optional<Point> LevelGrid::crossingOn(int edge, double level) const {
    const int first = edge / 2, second = first + (edge % 2 == 0 ? 1 : side_);
    const double before = at(first) - level, after = at(second) - level;
    if ((before < 0) == (after < 0) || !std::isfinite(before + after)) {
        return std::nullopt;
    }
    const Point from = placeOf(first), along = placeOf(second) - from;
    const auto excess = [&](double share) {
        const double value = function_(from + share * along) - level;
        return std::isfinite(value) ? value : after;
    };
    const double share = rootBetween(excess, 0, 1, before, after, 1e-7);
    return std::abs(excess(share)) < 0.01 * std::abs(after - before) ? std::optional(from + share * along)
                                                                     : std::nullopt;
}

std::vector<Point> LevelGrid::curvesAt(double level, const std::function<bool(Point)>& accept) const {
    struct Crossing {
        Point at;
        std::vector<int> neighbours;
    };
    std::map<int, Crossing> crossings;
    for (int edge = 0; edge < 2 * side_ * side_; ++edge) {
        const bool inGrid = edge % 2 == 0 ? (edge / 2 + 1) % side_ != 0 : edge / 2 + side_ < side_ * side_;
        if (const auto point = inGrid ? crossingOn(edge, level) : std::nullopt;
            point && (!accept || accept(*point))) {
            crossings[edge] = {*point};
        }
    }
    std::vector<int> cells;
    for (const auto& [edge, crossing] : crossings) {
        cells.insert(cells.end(), {edge / 2, edge / 2 - (edge % 2 == 0 ? side_ : 1)});
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    for (const int node : cells) {
        // Opposite edges come together, so that two branches which meet in a cell cross there.
        std::vector edges{2 * node, 2 * (node + side_), 2 * node + 1, 2 * node + 3};
        std::erase_if(edges, [&](int edge) {
            return node < 0 || (node + 1) % side_ == 0 || !crossings.contains(edge);
        });
        for (std::size_t i = 0; i + 1 < edges.size(); i += 2) {
            crossings[edges[i]].neighbours.push_back(edges[i + 1]);
            crossings[edges[i + 1]].neighbours.push_back(edges[i]);
        }
    }
    std::vector<Point> curves;
    for (const std::size_t links : {1U, 2U}) { // open curves from one end, and then closed ones
        for (auto& [first, start] : crossings) {
            if (start.neighbours.size() != links) {
                continue;
            }
            curves.insert(curves.end(), {{missing, missing}, start.at});
            for (int edge = first; !crossings[edge].neighbours.empty();) {
                const int next = crossings[edge].neighbours.back();
                crossings[edge].neighbours.pop_back();
                std::erase(crossings[next].neighbours, std::exchange(edge, next));
                curves.push_back(crossings[edge].at);
            }
        }
    }
    return curves;
}

} // namespace chaoslab::structure
