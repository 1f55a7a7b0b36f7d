#pragma once

#include "core/io/measured/clock_time.hpp"
#include "core/io/measured/measured_table.hpp"

#include <array>

namespace chaoslab::measured {

/// Which decimal marks have been seen in numbers that leave no doubt.
struct MarksSeen {
    bool point = false;
    bool comma = false;

    [[nodiscard]] bool any() const { return point || comma; }

    /// The one, if there is just one.
    [[nodiscard]] Mark only() const {
        return point == comma ? Mark::None : point ? Mark::Point : Mark::Comma;
    }
};

/// Gathers the cells of one column.
class ColumnReader {
public:
    ColumnReader(Heading heading, std::size_t position);

    /// Returns whether the cell held anything.
    bool add(std::string_view text, std::uint32_t line);

    /// Takes back the last cell, which was a gap.
    void dropGap() { column_.values.pop_back(); }

    [[nodiscard]] bool isText() const { return words_ > 0 && words_ >= numbers_; }

    /// Whether it has no name, and words among its numbers, as a calculation beside a table has.
    [[nodiscard]] bool isJottings() const { return words_ > 0 && !column_.named; }
    [[nodiscard]] bool isBlank() const { return !column_.named && numbers_ + words_ == 0; }
    [[nodiscard]] std::string title() const { return column_.heading.title(); }
    [[nodiscard]] MarksSeen marks() const { return marks_; }

    /// Settles every number like "1,250" by the column's other numbers, or else by those of the whole file.
    /// Failing both, only the `customary` mark is taken for a decimal one. Throws InputError if nothing
    /// tells, or if a cell was not a number.
    MeasuredColumn finish(MarksSeen inFile, Mark customary, Warnings& warnings) &&;

private:
    struct Example {
        std::string_view text;
        std::uint32_t line = 0;
    };
    struct Doubts {
        std::vector<std::uint32_t> rows;
        Example first;
    };

    /// The number in the column's unit; nothing if what follows it is no such unit.
    std::optional<double> inColumnUnit(const Cell& cell);
    void settle(Mark mark, Mark decimal, Warnings& warnings);

    MeasuredColumn column_;
    std::size_t numbers_ = 0;
    std::size_t words_ = 0;
    bool allZero_ = true;
    Example firstWords_;
    Example firstHuge_;
    ClockColumn clocks_;
    MarksSeen marks_;
    std::array<Doubts, 2> doubts_; ///< by Mark
    ColumnUnit lastCellUnit_;
};

} // namespace chaoslab::measured
