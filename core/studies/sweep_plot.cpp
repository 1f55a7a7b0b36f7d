#include "core/studies/sweep_plot.hpp"

#include "core/studies/measures.hpp"

namespace chaoslab {
namespace sweepplot {
namespace {

/// More would add nothing to the picture. The table has them all.
constexpr std::size_t mostPointsShown = 500'000;

Range rangeOf(const Variation& axis) {
    return {std::min(axis.from, axis.to), std::max(axis.from, axis.to)};
}

StudyAxis keyAxis(const Description& description, const Variation& axis) {
    const Key& key = description.key(axis.key);
    const std::string label = key.label.str();
    const bool labelSuffices = key.symbol.empty() || label.ends_with(key.symbol);
    return {labelSuffices ? label : label + ' ' + key.symbol, key.unit,
            axis.from == axis.to ? withMargin(rangeOf(axis)) : rangeOf(axis)};
}

StudyTrace curveOf(const SweepGrid& grid, const SweepResults& results) {
    StudyTrace curve{.joined = grid.size() > 1};
    const std::size_t stride = 1 + grid.size() / mostPointsShown;
    for (std::size_t cell = 0; cell < grid.size(); cell += stride) {
        if (results.status[cell] != SweepResults::Status::Waiting) {
            curve.points.push_back({grid.valueOf(0, cell), results.numbers[cell]});
        }
    }
    return curve;
}

StudyTrace cloudOf(const SweepGrid& grid, const SweepResults& results, std::optional<double> turn) {
    StudyTrace cloud;
    const std::size_t share = std::max<std::size_t>(mostPointsShown / grid.size(), 1);
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
        const std::span points(results.points[cell]);
        const double x = points.empty() ? 0 : grid.valueOf(0, cell);
        for (const double y : points.last(std::min(share, points.size()))) {
            cloud.points.push_back({x, turn ? std::remainder(y, *turn) : y});
        }
    }
    return cloud;
}

std::vector<double> mapCells(const SweepGrid& grid, const SweepResults& results) {
    const Variation& across = grid.axes().front();
    const Variation& up = grid.axes().back();
    const auto placeOf = [&](std::size_t cell) {
        const std::size_t column = cell / grid.rows(), row = cell % grid.rows();
        return (up.from <= up.to ? row : grid.rows() - 1 - row) * grid.columns() +
               (across.from <= across.to ? column : grid.columns() - 1 - column);
    };
    std::vector<double> cells(grid.size(), missing);
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
        cells[placeOf(cell)] = results.status[cell] == SweepResults::Status::Waiting
                                   ? cells[placeOf(grid.coarserCell(cell))]
                                   : results.numbers[cell];
    }
    return cells;
}

StudyMap mapOf(const SweepPlan& plan, const SweepResults& results, StudyAxis colour) {
    const SweepGrid& grid = plan.grid;
    const MeasureKind kind = plan.measuring.measure.kind;
    StudyMap map{.columns = grid.axes().front().count,
                 .rows = grid.axes().back().count,
                 .x = rangeOf(grid.axes().front()),
                 .y = rangeOf(grid.axes().back()),
                 .cells = mapCells(grid, results),
                 .colour = std::move(colour),
                 .missingMeans = absenceOf(kind).str()};
    Range& range = map.colour.range;
    for (const double value : map.cells) {
        range.include(value);
    }
    if (kind == MeasureKind::FlipTime) {
        // A start next to the top flips in no time, and must not take the whole scale.
        const double longest = plan.measuring.time.high;
        range = {std::clamp(range.low, longest / 1000, longest / 10), longest};
        map.colour.logarithmic = true;
    } else if (!(range.length() > 0)) {
        range = withMargin(range);
    }
    return map;
}

} // namespace
} // namespace sweepplot

StudyPlot sweepPlot(const SweepPlan& plan, const SweepResults& results) {
    using namespace sweepplot;
    const SweepGrid& grid = plan.grid;
    const Measure& measure = plan.measuring.measure;
    const Description& description = plan.description;
    const StudyAxis measured = axisOf(description, measure);
    StudyPlot plot{.title = measured.name, .x = keyAxis(description, grid.axes().front()), .y = measured};
    if (grid.axes().size() == 2 && !findsPoints(measure.kind)) {
        plot.y = keyAxis(description, grid.axes().back());
        plot.map = mapOf(plan, results, measured);
        return plot;
    }
    plot.traces.push_back(findsPoints(measure.kind) ? cloudOf(grid, results, fullTurn(measured.unit))
                                                    : curveOf(grid, results));
    for (const Point& point : plot.traces.front().points) {
        plot.y.range.include(point.y);
    }
    plot.y.range = withMargin(plot.y.range);
    return plot;
}

} // namespace chaoslab
