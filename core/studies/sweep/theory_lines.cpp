#include "core/studies/sweep/theory_lines.hpp"

#include <map>

namespace chaoslab {
namespace contour {
namespace {

/// Along each side of the lattice on which the lines are traced.
constexpr std::size_t nodes = 81;

/// Two neighbouring nodes, the lower first. A node is row × `nodes` + column.
using Edge = std::pair<std::size_t, std::size_t>;

/// For each edge that a line crosses, the one or two that it crosses next.
using Links = std::multimap<Edge, Edge>;

double valueAlong(const StudyAxis& axis, double node) {
    const double share = node / (nodes - 1);
    return axis.logarithmic ? axis.range.low * std::pow(axis.range.high / axis.range.low, share)
                            : std::lerp(axis.range.low, axis.range.high, share);
}

Point placeOf(std::size_t node) {
    const std::size_t row = node / nodes;
    return {static_cast<double>(node % nodes), static_cast<double>(row)};
}

/// Marching triangles: each square is halved, so that a line through it can only go one way.
Links linksOf(std::span<const double> sides) {
    Links links;
    const auto visit = [&](const std::array<std::size_t, 3>& corners) {
        std::vector<Edge> crossed;
        for (std::size_t k = 0; k < corners.size(); ++k) {
            const Edge edge = std::minmax(corners[k], corners[(k + 1) % corners.size()]);
            if (!std::isfinite(sides[corners[k]])) {
                return;
            }
            if ((sides[edge.first] > 0) != (sides[edge.second] > 0)) {
                crossed.push_back(edge);
            }
        }
        if (!crossed.empty()) {
            links.insert({{crossed[0], crossed[1]}, {crossed[1], crossed[0]}});
        }
    };
    for (std::size_t node = 0; node + nodes < sides.size(); ++node) {
        if ((node + 1) % nodes != 0) {
            visit({node, node + 1, node + nodes + 1});
            visit({node, node + nodes, node + nodes + 1});
        }
    }
    return links;
}

/// Takes one whole curve out of `links`: from one of its ends if there is any, and otherwise round a loop.
std::vector<Edge> takeCurve(Links& links) {
    const auto end =
        std::ranges::find_if(links, [&](const auto& link) { return links.count(link.first) == 1; });
    std::vector<Edge> curve{(end != links.end() ? end : links.begin())->first};
    for (auto link = links.find(curve.back()); link != links.end(); link = links.find(curve.back())) {
        const auto [from, to] = *link;
        links.erase(link);
        const auto back = links.lower_bound(to);
        links.erase(back->second == from ? back : std::next(back));
        curve.push_back(to);
    }
    return curve;
}

} // namespace
} // namespace contour

std::vector<StudyTrace> theoryLines(std::span<const TheoryBoundary> boundaries, const StudyAxis& x,
                                    const StudyAxis& y, const std::function<Values(Point)>& caseAt) {
    using namespace contour;
    const auto onMap = [&](Point place) { return Point{valueAlong(x, place.x), valueAlong(y, place.y)}; };
    std::vector<StudyTrace> lines;
    for (const TheoryBoundary& boundary : boundaries) {
        std::vector<double> sides(nodes * nodes);
        for (std::size_t node = 0; node < sides.size(); ++node) {
            try {
                sides[node] = boundary.side(caseAt(onMap(placeOf(node))));
            } catch (const InputError&) {
                sides[node] = missing;
            }
        }
        StudyTrace line{.name = boundary.name.str(), .joined = true, .style = TraceStyle::Guide};
        for (Links links = linksOf(sides); !links.empty();) {
            if (!line.points.empty()) {
                line.points.push_back({line.points.back().x, missing});
            }
            for (const auto& [from, to] : takeCurve(links)) {
                const double share = sides[from] / (sides[from] - sides[to]);
                line.points.push_back(onMap(placeOf(from) + share * (placeOf(to) - placeOf(from))));
            }
        }
        if (!line.points.empty()) {
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

} // namespace chaoslab
