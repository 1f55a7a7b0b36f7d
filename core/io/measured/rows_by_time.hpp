#pragma once

#include "core/io/measured/column_map.hpp"

namespace chaoslab::measured {

/// The moments of a table, and the rows that were taken at each.
struct RowsByTime {
    struct Entry {
        std::uint32_t row;
        std::uint32_t moment;
    };

    std::vector<double> times; ///< rising, from 0
    std::vector<Entry> entries;

    /// A column's first value at each moment.
    [[nodiscard]] std::vector<double> valuesOf(const MeasuredColumn& column) const;
};

/// Leaves out rows without a time or without a value, and those of other copies. Throws InputError.
RowsByTime rowsByTime(const MeasuredTable& table, const ColumnMap& map, std::optional<double> frameRate,
                      Warnings& warnings);

} // namespace chaoslab::measured
