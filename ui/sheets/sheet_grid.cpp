#include "ui/sheets/sheet_grid.hpp"

#include <numeric>

namespace chaoslab::ui {
namespace {

/// What a row or a column needs before its plots and after them.
struct LineMargins {
    double before = 0;
    double after = 0;
    bool hasPlot = false;
};

struct LinePlace {
    Range cell, plot;
};

/// Divides `whole` among the rows or the columns. One without a plot is as large as the others are on
/// average.
std::vector<LinePlace> placedLines(Range whole, std::vector<LineMargins> lines,
                                   std::span<const double> shares, double gap) {
    const auto count = double(lines.size()),
               withPlots = double(std::ranges::count_if(lines, &LineMargins::hasPlot));
    double margins = 0;
    for (const LineMargins& line : lines) {
        margins += line.before + line.after;
    }
    const double mean = margins / std::max(withPlots, 1.0);
    const double spare = whole.length() - (count - 1) * gap - count * mean;
    const double allShares = shares.empty() ? count : std::accumulate(shares.begin(), shares.end(), 0.0);
    std::vector<LinePlace> places;
    places.reserve(lines.size());
    double start = whole.low;
    for (const LineMargins& line : lines) {
        const double length = spare * (shares.empty() ? 1 : shares[places.size()]) / allShares;
        const double end = start + line.before + length + (line.hasPlot ? line.after : mean);
        places.push_back({{start, end}, {start + line.before, start + line.before + length}});
        start = end + gap;
    }
    return places;
}

QRectF rectOf(Range across, Range down) {
    return {QPointF(across.low, down.low), QPointF(across.high, down.high)};
}

} // namespace

std::size_t bestColumns(std::span<const FigureSubject> subjects, QSizeF page) {
    const std::size_t count = subjects.size();
    const auto stacksOn = [](const FigureSubject& upper, const FigureSubject& lower) {
        return upper.kind != FigureSubject::Kind::Scene && upper.axes.size() == 2 && lower.axes.size() == 2 &&
               upper.axes[0] == lower.axes[0] && upper.axes[1] != lower.axes[1];
    };
    const bool stacked = std::ranges::adjacent_find(subjects, std::not_fn(stacksOn)) == subjects.end();
    const double aspect = stacked ? 5 : 1.25;
    const auto score = [&](std::size_t columns) {
        const std::size_t rows = (count + columns - 1) / columns;
        const double filled = double(count) / double(columns * rows);
        return std::min(page.width() / double(columns) / aspect, page.height() / double(rows)) *
               std::sqrt(filled);
    };
    std::size_t best = 1;
    for (std::size_t columns = 2; columns <= count; ++columns) {
        best = score(columns) > score(best) ? columns : best;
    }
    return best;
}

void SheetGrid::shareAxes(const Sheet& sheet, std::span<PanelPlacement> placements) const {
    for (const std::size_t axis : {0, 1}) {
        const auto axisOf = [&](std::size_t panel) -> const Axis& {
            return panels[panel]->plots.front().mapping.axes[axis];
        };
        const auto showSame = [&](std::size_t a, std::size_t b) {
            return panels[a]->alignable && panels[b]->alignable && axisOf(a).title == axisOf(b).title &&
                   axisOf(a).ownTitle == axisOf(b).ownTitle && Scale(axisOf(a)) == Scale(axisOf(b)) &&
                   axisOf(a).categories == axisOf(b).categories;
        };
        const auto lineOf = [&](std::size_t panel) { return axis == 0 ? panel % columns : panel / columns; };
        // All of a kind share if they can, and otherwise those of one column or row.
        const auto commonRange = [&](std::size_t panel, bool inLine) -> std::optional<Range> {
            const auto belongs = [&](std::size_t other) {
                return showSame(panel, other) && (!inLine || lineOf(other) == lineOf(panel));
            };
            Range common;
            for (std::size_t other = 0; other < panels.size(); ++other) {
                common.include(belongs(other) ? axisOf(other).range : Range());
            }
            for (std::size_t other = 0; other < panels.size(); ++other) {
                const bool fixed =
                    panels[other]->keepsScales || figureOf(sheet.panels[other]).axes[axis].range;
                if (belongs(other) &&
                    axisOf(other).range.length() < (fixed ? 1 - 1e-9 : 0.3) * common.length()) {
                    return std::nullopt;
                }
            }
            return common.empty() ? std::nullopt : std::optional(common);
        };
        for (std::size_t i = 0; i < panels.size(); ++i) {
            const std::optional<Range> ofAll = commonRange(i, false);
            // Equal scales choose their ranges from the shape of the cell.
            if (!panels[i]->followsShape) {
                placements[i].ranges[axis] = ofAll ? ofAll : commonRange(i, true);
            }
        }
        for (std::size_t i = 0; i < panels.size(); ++i) {
            const std::size_t neighbour = axis == 0 ? i + columns : i % columns > 0 ? i - 1 : panels.size();
            placements[i].lettered[axis] = neighbour >= panels.size() || !placements[i].ranges[axis] ||
                                           !showSame(i, neighbour) ||
                                           placements[i].ranges[axis] != placements[neighbour].ranges[axis];
        }
    }
}

std::vector<QRectF> SheetGrid::evenCells(const QRectF& room) const {
    const auto across = placedLines({room.left(), room.right()}, std::vector<LineMargins>(columns), {}, 0);
    const auto down = placedLines({room.top(), room.bottom()}, std::vector<LineMargins>(rows()), {}, 0);
    std::vector<QRectF> cells(panels.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        cells[i] = rectOf(across[i % columns].cell, down[i / columns].cell);
        cells[i].setSize(cells[i].size().expandedTo({9 * em, 11 * em})); // enough to find a plot in
    }
    return cells;
}

std::pair<std::vector<QRectF>, std::vector<QRectF>>
SheetGrid::alignedCells(const QRectF& room, std::span<const QRectF> measured) const {
    std::vector<LineMargins> ofColumns(columns), ofRows(rows());
    const auto widen = [](LineMargins& line, double before, double after) {
        line = {std::max(line.before, before), std::max(line.after, after), true};
    };
    for (std::size_t i = 0; i < panels.size(); ++i) {
        if (panels[i]->alignable) {
            const QRectF& area = panels[i]->plots.front().mapping.area;
            widen(ofColumns[i % columns], area.left(), measured[i].width() - area.right());
            widen(ofRows[i / columns], area.top(), measured[i].height() - area.bottom());
        }
    }
    const auto across = placedLines({room.left(), room.right()}, ofColumns, {},
                                    (std::ranges::all_of(panels, &FigureLayout::alignable) ? 0.4 : 1) * em);
    const auto down = placedLines({room.top(), room.bottom()}, ofRows, rowShares, 0.2 * em);
    std::vector<QRectF> cells(panels.size()), areas(panels.size());
    for (std::size_t i = 0; i < panels.size(); ++i) {
        cells[i] = rectOf(across[i % columns].cell, down[i / columns].cell);
        areas[i] = rectOf(across[i % columns].plot, down[i / columns].plot);
    }
    return {cells, areas};
}

} // namespace chaoslab::ui
