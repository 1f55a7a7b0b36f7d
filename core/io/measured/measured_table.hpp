#pragma once

#include "core/io/measured/cell.hpp"
#include "core/io/measured/heading.hpp"
#include "core/io/measured/lines.hpp"
#include "core/tasks/background_task.hpp"
#include "core/text/errors.hpp"

namespace chaoslab {

inline constexpr std::int64_t mostMeasuredMegabytes = 200;
inline constexpr std::int64_t mostUnpackedMegabytes = 500; ///< a sheet's XML is several times as long as CSV

struct MeasuredColumn {
    Heading heading;   ///< its title is unique in the table, and has a group only where that is needed
    bool named = true; ///< otherwise the name is made up
    std::vector<double> values; ///< in the heading's unit, as they are written; NaN marks a gap
    bool onClock = false;       ///< they are dates or the readings of a clock
};

/// The numbers of one table, before anything is known of what they mean.
struct MeasuredTable {
    std::string title; ///< of its sheet, of its file in an archive, or from above it
    std::vector<MeasuredColumn> columns;
    std::vector<std::uint32_t> lines; ///< where each row stands in the file
    measured::Separator separator = measured::Separator::None;
    measured::Mark decimalMark = measured::Mark::None;
    bool yGrowsUpwards = false;      ///< whether that is known
    Warnings remarks;                ///< on how it was read
    std::optional<InputError> fault; ///< why it could not be, and has no columns

    [[nodiscard]] std::size_t rowCount() const { return lines.size(); }
};

namespace measured {

/// The tables of a text in UTF-8, one below the other; at least one. Works out the separator unless it is
/// given, the decimal mark and the rows of names and units. What can be read in two ways, or in none, is a
/// fault that names the line and the cause.
std::vector<MeasuredTable> tablesInText(std::string_view text, std::optional<Separator> separator,
                                        const TaskContext& context);

/// Numbers the columns that have one name, and drops the groups if no name needs its own.
void makeTitlesUnique(std::vector<MeasuredColumn>& columns);

} // namespace measured
} // namespace chaoslab
