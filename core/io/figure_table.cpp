#include "core/io/figure_table.hpp"

namespace chaoslab {

std::string figureTable(const FigureNumbers& numbers, AngleUnit angles, Dialect dialect) {
    std::string table;
    CsvWriter writer([&](std::string_view piece) { table += piece; }, dialect);
    std::size_t rows = 0;
    for (const NumberColumn& column : numbers) {
        writer.text(headingOf(column.name, shownUnit(column.unit, angles)));
        rows = std::max(rows, column.cells.size());
    }
    writer.endRow();
    for (std::size_t row = 0; row < rows; ++row) {
        for (const NumberColumn& column : numbers) {
            const double cell = row < column.cells.size() ? column.cells[row] : missing;
            if (column.texts.empty() || std::isnan(cell)) {
                writer.number(shownValue(cell, column.unit, angles));
            } else {
                writer.text(column.texts.at(static_cast<std::size_t>(cell)));
            }
        }
        writer.endRow();
    }
    writer.flush();
    return table;
}

} // namespace chaoslab
