#include "core/figures/figure_numbers.hpp"

#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

NumberColumn columnAlong(const StudyAxis& axis, std::vector<double> cells = {}) {
    return {axis.name, axis.unit, std::move(cells),
            transformed(axis.categories, [](const StudyCategory& category) { return category.label; })};
}

double centreOfCell(Range centres, int cell, int count, bool logarithmic) {
    const double share = cell / std::max(1.0, count - 1.0);
    return logarithmic ? centres.low * std::pow(centres.high / centres.low, share)
                       : std::lerp(centres.low, centres.high, share);
}

FigureNumbers numbersOfMap(const StudyPlot& plot) {
    const StudyMap& map = *plot.map;
    FigureNumbers numbers{columnAlong(plot.x), columnAlong(plot.y), columnAlong(map.colour, map.cells)};
    for (int row = 0; row < map.rows; ++row) {
        for (int column = 0; column < map.columns; ++column) {
            numbers[0].cells.push_back(centreOfCell(map.x, column, map.columns, plot.x.logarithmic));
            numbers[1].cells.push_back(centreOfCell(map.y, row, map.rows, plot.y.logarithmic));
        }
    }
    return numbers;
}

} // namespace

void appendNumbers(FigureNumbers& all, FigureNumbers more, const std::string& prefix) {
    for (NumberColumn& column : more) {
        column.name = prefix.empty() ? column.name : prefix + ": " + column.name;
        all.push_back(std::move(column));
    }
}

FigureNumbers numbersOf(const StudyPlot& plot) {
    FigureNumbers all = plot.map && plot.panels.empty() ? numbersOfMap(plot) : FigureNumbers();
    for (const StudyPlot& panel : plot.panels) {
        appendNumbers(all, numbersOf(panel), panel.title);
    }
    const bool alone = plot.traces.size() == 1 && !plot.map;
    for (std::size_t i = 0; i < plot.traces.size(); ++i) {
        const StudyTrace& trace = plot.traces[i];
        FigureNumbers own{
            columnAlong(plot.x, transformed(trace.points, [](Point point) { return point.x; })),
            columnAlong(plot.y, transformed(trace.points, [](Point point) { return point.y; }))};
        if (!trace.uncertainties.empty()) {
            own.push_back({"uncertainty", plot.y.unit, trace.uncertainties});
        }
        const bool unique =
            !trace.name.empty() && std::ranges::count(plot.traces, trace.name, &StudyTrace::name) == 1;
        if (trace.style != TraceStyle::Field && !trace.points.empty()) {
            appendNumbers(all, std::move(own),
                          alone    ? ""
                          : unique ? trace.name
                                   : std::string(trimmed(trace.name + ' ' + std::to_string(i + 1))));
        }
    }
    return all;
}

} // namespace chaoslab
