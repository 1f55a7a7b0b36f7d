#pragma once

#include "core/figures/figure_numbers.hpp"
#include "core/io/csv_writer.hpp"

namespace chaoslab {

/// The columns side by side, with empty cells under the shorter ones.
std::string figureTable(const FigureNumbers& numbers, AngleUnit angles, Dialect dialect);

} // namespace chaoslab
