#include "core/studies/sweep/sweep_plot.hpp"

#include "core/studies/sweep/measures.hpp"

namespace chaoslab {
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

StudyTrace sweepCurve(const SweepGrid& grid, const SweepResults& results) {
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

/// The stretches of the first key in which some cell waits. Neighbours in a very fine sweep are taken
/// together.
std::vector<Range> pendingOf(const SweepGrid& grid, const SweepResults& results) {
    constexpr std::size_t mostStretches = 4096;
    const std::size_t width = 1 + (grid.columns() - 1) / mostStretches;
    const double halfStep =
        rangeOf(grid.axes().front()).length() / std::max(2 * (double(grid.columns()) - 1), 1.0);
    std::vector<Range> pending;
    for (std::size_t column = 0; column < grid.columns() && halfStep > 0; column += width) {
        const std::size_t first = grid.cell(column, 0),
                          end = grid.cell(std::min(column + width, grid.columns()), 0);
        const auto cells = std::span(results.status).subspan(first, end - first);
        if (std::ranges::find(cells, SweepResults::Status::Waiting) != cells.end()) {
            const double from = grid.valueOf(0, first), to = grid.valueOf(0, end - 1);
            pending.push_back({std::min(from, to) - halfStep, std::max(from, to) + halfStep});
        }
    }
    return pending;
}

/// Cells are computed coarse to fine, so early on every 2ⁿth of a large map holds all that there is to see.
std::size_t strideOf(const SweepGrid& grid, std::size_t done) {
    constexpr std::size_t fewestSteps = 256; // the last, incomplete stride is then too narrow to be missed
    std::size_t stride = 1;
    while (std::min(grid.columns(), grid.rows()) >= 2 * stride * fewestSteps &&
           grid.size() >= 4 * stride * stride * done) {
        stride *= 2;
    }
    return stride;
}

StudyMap latticeOf(const SweepGrid& grid, const SweepResults& results, std::size_t stride) {
    const std::size_t columns = (grid.columns() - 1) / stride + 1, rows = (grid.rows() - 1) / stride + 1;
    Variation across = grid.axes().front(), up = grid.axes().back();
    const std::size_t last = grid.cell((columns - 1) * stride, (rows - 1) * stride);
    across.to = grid.valueOf(0, last);
    up.to = grid.valueOf(1, last);
    const auto placeOf = [&](std::size_t column, std::size_t row) {
        return (up.from <= up.to ? row : rows - 1 - row) * columns +
               (across.from <= across.to ? column : columns - 1 - column);
    };
    std::vector<double> cells(columns * rows, missing);
    for (std::size_t column = 0; column < columns; ++column) {
        for (std::size_t row = 0; row < rows; ++row) {
            const std::size_t cell = grid.cell(column * stride, row * stride);
            if (results.status[cell] == SweepResults::Status::Waiting) {
                const auto [coarseColumn, coarseRow] = SweepGrid::coarserPlace(column, row);
                cells[placeOf(column, row)] = cells[placeOf(coarseColumn, coarseRow)];
            } else {
                cells[placeOf(column, row)] = results.numbers[cell];
            }
        }
    }
    return {.columns = static_cast<int>(columns),
            .rows = static_cast<int>(rows),
            .x = rangeOf(across),
            .y = rangeOf(up),
            .cells = std::move(cells)};
}

StudyMap mapOf(const SweepPlan& plan, const SweepResults& results, std::size_t done, StudyAxis colour) {
    const MeasureKind kind = plan.evaluator.measure.kind;
    StudyMap map = latticeOf(plan.grid, results, strideOf(plan.grid, done));
    map.colour = std::move(colour);
    map.missingMeans = absenceOf(kind).str();
    Range& range = map.colour.range;
    for (const double value : map.cells) {
        range.include(value);
    }
    if (kind == MeasureKind::FlipTime) {
        // A start next to the top flips in no time, and must not take the whole scale.
        const double longest = plan.evaluator.time.high;
        range = {std::clamp(range.low, longest / 1000, longest / 10), longest};
        map.colour.logarithmic = true;
    } else if (!(range.length() > 0)) {
        range = withMargin(range);
    }
    return map;
}

} // namespace

StudyPlot sweepPlot(const SweepPlan& plan, const SweepResults& results, std::size_t done) {
    const SweepGrid& grid = plan.grid;
    const Measure& measure = plan.evaluator.measure;
    const Description& description = plan.description;
    const StudyAxis measured = axisOf(description, measure);
    StudyPlot plot{.title = measured.name, .x = keyAxis(description, grid.axes().front()), .y = measured};
    plot.pending = pendingOf(grid, results);
    if (grid.axes().size() == 2 && !findsPoints(measure.kind)) {
        plot.y = keyAxis(description, grid.axes().back());
        plot.map = mapOf(plan, results, done, measured);
        return plot;
    }
    plot.traces.push_back(findsPoints(measure.kind) ? cloudOf(grid, results, fullTurn(measured.unit))
                                                    : sweepCurve(grid, results));
    for (const Point& point : plot.traces.front().points) {
        plot.y.range.include(point.y);
    }
    plot.y.range = withMargin(plot.y.range);
    return plot;
}

} // namespace chaoslab
