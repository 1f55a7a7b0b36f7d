#pragma once

#include "core/io/measured/measured_table.hpp"

#include <QString>

namespace chaoslab {

/// The tables of a text, the sheets of a workbook, the tracks of a Tracker project, or all of those in an
/// archive. At least one has no fault.
struct MeasuredFile {
    std::string name;
    std::vector<MeasuredTable> tables;
};

/// Tells the kind of file from its contents. Throws InputError.
MeasuredFile parseMeasuredFile(const QByteArray& bytes, const TaskContext& context = {});

/// The same from a file, which errors name.
MeasuredFile readMeasuredFile(const QString& path, const TaskContext& context = {});

} // namespace chaoslab
