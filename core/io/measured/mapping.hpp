#pragma once

#include "core/io/measured/column_map.hpp"
#include "core/io/measured/conventions.hpp"
#include "core/run/measurement.hpp"

namespace chaoslab {

struct MappedTable {
    Measurement measurement;
    Conventions conventions; ///< as they were applied; one that has no bearing on these columns is unset
    Values armLengths;       ///< that the markers show, where their scale is known
};

/// The table in the terms of the run: its clock from 0, its channels, units, zeros and senses.
/// Throws InputError.
MappedTable mapTable(const MeasuredTable& table, const Run& run, const ColumnMap& map,
                     const Conventions& conventions = {}, Warnings* warnings = nullptr);

} // namespace chaoslab
