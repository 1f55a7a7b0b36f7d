#pragma once

#include "core/io/measured/cell.hpp"
#include "core/io/measured/heading.hpp"
#include "core/io/measured/lines.hpp"
#include "core/model/cancellation.hpp"
#include "core/text/errors.hpp"

#include <QByteArray>
#include <QString>

namespace chaoslab {

inline constexpr qint64 mostMeasuredMegabytes = 200;

struct MeasuredColumn {
    Heading heading;   ///< its title is unique in the table, and has a group only where that is needed
    bool named = true; ///< otherwise the name is made up
    std::vector<double> values; ///< in the heading's unit, as they are written; NaN marks a gap
};

/// The numbers of a measured file, before anything is known of what they mean.
struct MeasuredTable {
    std::string name; ///< of the file
    std::vector<MeasuredColumn> columns;
    std::vector<std::uint32_t> lines; ///< where each row stands in the file
    measured::Separator separator = measured::Separator::None;
    measured::Mark decimalMark = measured::Mark::None;

    [[nodiscard]] std::size_t rowCount() const { return lines.size(); }
};

/// Works out the encoding, the separator, the decimal mark and the rows of names and units. What can be read
/// in two ways, or in none, throws an InputError that names the line and the cause.
MeasuredTable parseMeasuredTable(const QByteArray& bytes, Warnings* warnings = nullptr,
                                 Cancellation cancellation = {});

/// The same from a file, which errors name.
MeasuredTable readMeasuredTable(const QString& path, Warnings* warnings = nullptr,
                                Cancellation cancellation = {});

} // namespace chaoslab
