#pragma once

#include "core/studies/study_plot.hpp"

namespace chaoslab {

/// One column of the numbers that a figure shows. The columns of one figure may differ in length.
struct NumberColumn {
    std::string name;
    Unit unit = Unit::None;
    std::vector<double> cells;
    std::vector<std::string> texts; ///< if there are any, each cell is an index into them
};

using FigureNumbers = std::vector<NumberColumn>;

/// Appends `more`, with `prefix` before each name unless it is empty.
void appendNumbers(FigureNumbers& all, FigureNumbers more, const std::string& prefix);

/// Two columns for each curve or cloud, and three for a map.
FigureNumbers numbersOf(const StudyPlot& plot);

} // namespace chaoslab
