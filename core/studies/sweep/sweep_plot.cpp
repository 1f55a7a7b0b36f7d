#include "core/studies/sweep/sweep_plot.hpp"

#include "core/studies/sweep/measures.hpp"
#include "core/studies/sweep/theory_lines.hpp"

namespace chaoslab {
namespace {

/// More would add nothing to the picture. The table has them all.
constexpr std::size_t mostPointsShown = 500'000;

/// A curve of no more points than this shows each of them.
constexpr std::size_t mostMarked = 40;

Range rangeOf(const Variation& axis) {
    return {std::min(axis.from, axis.to), std::max(axis.from, axis.to)};
}

/// As `withMargin`, on either kind of axis.
Range withMarginOn(const StudyAxis& axis, Range values) {
    if (!axis.logarithmic) {
        return withMargin(values);
    }
    const Range places =
        withMargin(values.empty() ? values : Range{std::log10(values.low), std::log10(values.high)});
    return {std::pow(10, places.low), std::pow(10, places.high)};
}

StudyAxis keyAxis(const SweepPlan& plan, std::size_t index) {
    const Key& key = plan.cases.keys()[index];
    const Variation& steps = plan.grid.axes()[index];
    const std::string label = key.label.str();
    const bool labelSuffices = key.symbol.empty() || label.ends_with(key.symbol);
    StudyAxis axis{labelSuffices ? label : label + ' ' + key.symbol,
                   key.unit,
                   rangeOf(steps),
                   steps.logarithmic,
                   {},
                   key.id};
    axis.range = steps.from == steps.to ? withMarginOn(axis, axis.range) : axis.range;
    return axis;
}

bool waits(const SweepResults& results, std::size_t run) {
    return results.status[run] == SweepResults::Status::Waiting;
}

/// Through the first run of each cell.
StudyTrace sweepCurve(const SweepReadings& readings) {
    const SweepPlan& plan = readings.plan;
    const std::size_t cells = plan.grid.size();
    StudyTrace curve{.joined = cells > 1,
                     .style = plan.sweep.carry != Carry::None ? TraceStyle::Arrows
                              : cells <= mostMarked           ? TraceStyle::Marked
                                                              : TraceStyle::Plain};
    for (std::size_t cell = 0; cell < cells; cell += 1 + cells / mostPointsShown) {
        if (const std::size_t run = cell * plan.cases.starts(); !waits(readings.results, run)) {
            curve.points.push_back({plan.grid.valueOf(0, cell), readings.valuesOf(run).front()});
            if (hasUncertainty(plan.sweep.measure.kind)) {
                curve.uncertainties.push_back(readings.uncertaintyOf(run));
            }
        }
    }
    return curve;
}

StudyTrace cloudOf(const SweepReadings& readings) {
    const SweepPlan& plan = readings.plan;
    StudyTrace cloud;
    const std::size_t runs = plan.cases.size(), share = std::max<std::size_t>(mostPointsShown / runs, 1);
    for (std::size_t run = 0; run < runs; run += 1 + runs / (4 * mostPointsShown)) {
        const std::span points = readings.valuesOf(run);
        const double x = points.empty() ? 0 : plan.grid.valueOf(0, run / plan.cases.starts());
        for (const double y : points.last(std::min(share, points.size()))) {
            if (!std::isnan(y)) {
                cloud.points.push_back({x, readings.plotted(y)});
                if (hasUncertainty(plan.sweep.measure.kind)) {
                    cloud.uncertainties.push_back(readings.uncertaintyOf(run));
                }
            }
        }
    }
    return cloud;
}

/// The stretches of the first key in which some run waits. Neighbours in a very fine sweep are taken
/// together.
std::vector<Range> pendingOf(const SweepPlan& plan, const SweepResults& results) {
    constexpr std::size_t mostStretches = 4096;
    const SweepGrid& grid = plan.grid;
    const Variation& axis = grid.axes().front();
    const std::size_t width = 1 + (grid.columns() - 1) / mostStretches, starts = plan.cases.starts();
    const double halfSteps = std::max(2 * (double(grid.columns()) - 1), 1.0);
    const double half = rangeOf(axis).length() / halfSteps,
                 factor = std::pow(rangeOf(axis).high / rangeOf(axis).low, 1 / halfSteps);
    std::vector<Range> pending;
    for (std::size_t column = 0; column < grid.columns() && half > 0; column += width) {
        const std::size_t first = grid.cell(column, 0),
                          end = grid.cell(std::min(column + width, grid.columns()), 0);
        const auto runs = std::span(results.status).subspan(first * starts, (end - first) * starts);
        if (std::ranges::find(runs, SweepResults::Status::Waiting) != runs.end()) {
            const auto [low, high] = std::minmax({grid.valueOf(0, first), grid.valueOf(0, end - 1)});
            pending.push_back(axis.logarithmic ? Range{low / factor, high * factor}
                                               : Range{low - half, high + half});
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

/// From 0 for the shortest way to 1 for the longest but a few. There are none unless some cell has a way.
std::vector<double> shadesOf(std::vector<double> ways) {
    std::vector<double> known = ways;
    std::erase_if(known, [](double way) { return !(way > 0); });
    if (known.empty()) {
        return {};
    }
    const auto longest = known.begin() + std::ssize(known) * 99 / 100;
    std::ranges::nth_element(known, longest);
    for (double& way : ways) {
        way = way > 0 ? std::min(way / *longest, 1.0) : 0;
    }
    return ways;
}

StudyMap latticeOf(const SweepReadings& readings, std::size_t stride) {
    const SweepGrid& grid = readings.plan.grid;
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
    const LazyVector<double>& ways = readings.results.ways;
    std::vector<double> shades(readings.plan.sameParameters && !ways.empty() ? cells.size() : 0, missing);
    for (std::size_t column = 0; column < columns; ++column) {
        for (std::size_t row = 0; row < rows; ++row) {
            const std::size_t run = grid.cell(column * stride, row * stride) * readings.plan.cases.starts();
            const std::size_t place = placeOf(column, row);
            const bool waiting = waits(readings.results, run);
            const auto [coarseColumn, coarseRow] =
                waiting ? SweepGrid::coarserPlace(column, row) : std::pair(column, row);
            const std::size_t coarse = placeOf(coarseColumn, coarseRow);
            cells[place] = waiting ? cells[coarse] : readings.plotted(readings.valuesOf(run).front());
            if (!shades.empty()) {
                shades[place] = waiting ? shades[coarse] : ways[run];
            }
        }
    }
    return {.columns = static_cast<int>(columns),
            .rows = static_cast<int>(rows),
            .x = rangeOf(across),
            .y = rangeOf(up),
            .cells = std::move(cells),
            .shades = shadesOf(std::move(shades))};
}

StudyMap mapOf(const SweepReadings& readings) {
    const SweepPlan& plan = readings.plan;
    const MeasureKind kind = plan.sweep.measure.kind;
    StudyMap map = latticeOf(readings, strideOf(plan.grid, readings.results.done));
    map.colour = readings.axis;
    map.missingMeans = absenceOf(kind).str();
    map.shadeMeans = map.shades.empty() ? "" : Text::tr("darker: strays longer").str();
    Range& range = map.colour.range;
    for (const double value : map.cells) {
        range.include(map.colour.logarithmic && !(value > 0) ? missing : value);
    }
    if (kind == MeasureKind::FlipTime) {
        // A start next to the top flips in no time, and must not take the whole scale.
        const double longest = plan.evaluator.time.high;
        range = {std::clamp(range.low, longest / 1000, longest / 10), longest};
        map.colour.logarithmic = true;
    } else if (!(range.length() > 0)) {
        range = withMarginOn(map.colour, range);
    }
    return map;
}

/// What a trace needs, its uncertainties included.
Range heightsOf(const StudyTrace& trace, const StudyAxis& axis) {
    Range heights;
    for (std::size_t i = 0; i < trace.points.size(); ++i) {
        const double y = trace.points[i].y, reach = trace.uncertainties.empty() ? 0 : trace.uncertainties[i];
        for (const double height : {y, y - reach, y + reach}) {
            heights.include(axis.logarithmic && !(height > 0) ? missing : height);
        }
    }
    return axis.categories.empty() ? withMarginOn(axis, heights)
                                   : Range{std::fmin(heights.low, 0) - 0.5, std::fmax(heights.high, 0) + 0.5};
}

bool isCategorical(MeasureKind kind) {
    return kind == MeasureKind::Regime || kind == MeasureKind::Attractor;
}

} // namespace

bool isMap(const SweepStudy& sweep, MeasureKind kind) {
    return sweep.vary.size() == 2 && !findsPoints(kind);
}

bool suitsALine(const SweepStudy& sweep, MeasureKind kind) {
    return sweep.vary.size() == 1 && !findsPoints(kind) && !isCategorical(kind);
}

std::optional<FittedLine> lineThrough(const SweepReadings& readings) {
    const SweepPlan& plan = readings.plan;
    const MeasureKind kind = plan.sweep.measure.kind;
    if (plan.sweep.fit == SweepFit::None || !suitsALine(plan.sweep, kind) ||
        plan.isIdle(plan.cases.keys().front())) {
        return std::nullopt;
    }
    const std::size_t stride = kind == MeasureKind::ChaoticFraction ? plan.cases.starts() : 1;
    std::vector<Point> points;
    for (std::size_t run = 0; run < plan.cases.size(); run += stride) {
        if (stride > 1 || readings.results.status[run] == SweepResults::Status::Done) {
            points.push_back(
                {plan.grid.valueOf(0, run / plan.cases.starts()), readings.valuesOf(run).front()});
        }
    }
    StudyAxis x = keyAxis(plan, 0), y = readings.axis;
    x.logarithmic = plan.logScales[0].value_or(x.logarithmic);
    y.logarithmic = plan.logScales[1].value_or(y.logarithmic);
    return fittedLine(points, plan.cases.size() / stride, x, y);
}

std::vector<StudyTrace> theoryOnMap(const SweepPlan& plan) {
    const MeasureKind kind = plan.sweep.measure.kind;
    const auto spans = [](const Variation& axis) { return axis.from != axis.to; };
    if ((kind != MeasureKind::Regime && kind != MeasureKind::Lyapunov) ||
        std::ranges::count_if(plan.grid.axes(), spans) < 2) {
        return {};
    }
    return theoryLines(plan.evaluator.system.studyAids->boundaries, keyAxis(plan, 0), keyAxis(plan, 1),
                       [&](Point point) { return plan.cases.atPoint(point, plan.values); });
}

StudyPlot sweepPlot(const SweepReadings& readings) {
    const SweepPlan& plan = readings.plan;
    const MeasureKind kind = plan.sweep.measure.kind;
    StudyPlot plot{.title = readings.axis.name, .x = keyAxis(plan, 0), .y = readings.axis};
    plot.pending = pendingOf(plan, readings.results);
    if (isMap(plan.sweep, kind)) {
        plot.y = keyAxis(plan, 1);
        plot.map = mapOf(readings);
        return plot;
    }
    const bool oneInACell = plan.cases.starts() == 1 || kind == MeasureKind::ChaoticFraction;
    plot.traces = {oneInACell && suitsALine(plan.sweep, kind) ? sweepCurve(readings) : cloudOf(readings)};
    plot.y.range =
        kind == MeasureKind::ChaoticFraction ? withMargin({0, 1}) : heightsOf(plot.traces.front(), plot.y);
    if (plan.grid.columns() <= mostMarked &&
        !findsPoints(kind)) { // or the marks at the ends would be cut in half
        plot.x.range = withMarginOn(plot.x, plot.x.range);
    }
    if (const std::optional<FittedLine> line = lineThrough(readings)) {
        plot.traces.push_back(line->trace);
        plot.traces.back().colour = 0;
        plot.findings.push_back(line->finding);
    }
    return plot;
}

} // namespace chaoslab
