#pragma once

#include "core/io/measured/column_unit.hpp"
#include "core/text/errors.hpp"

#include <array>
#include <chrono>

namespace chaoslab::measured {

/// A cell that shows a clock, with or without a date, as it is written.
struct ClockTime {
    using Day = std::optional<std::chrono::sys_days>;

    double seconds = 0; ///< with two fields, as if they were minutes and seconds; without `fourthField`
    bool twoFields = false;
    std::optional<int> fourthField; ///< of "0:00:01:04": hundredths, or frames
    std::array<Day, 3> dates;       ///< with the day, the month or the year first, if it has one

    /// From "1:02:03.5", "02:03", "2024-05-17T14:02:03+02:00", "5/17/24 2:02 PM" or "17 May 2024 14:02:03".
    static std::optional<ClockTime> read(std::string_view text);
};

/// The clock times of one column, which settle together what none of them shows alone.
class ClockColumn {
public:
    void add(std::size_t row, const ClockTime& time) { times_.emplace_back(row, time); }
    [[nodiscard]] bool empty() const { return times_.empty(); }

    /// Writes the seconds of each row. They count from 1970, or from the first midnight if there is no date,
    /// or none that is beyond doubt. `pattern` is the heading's, such as "hh:mm". Throws InputError.
    void write(std::span<double> values, std::string_view title, std::string_view pattern,
               Warnings& warnings) const;

private:
    [[nodiscard]] double fourthFieldsInASecond() const;
    [[nodiscard]] std::optional<std::size_t> orderOfDates(std::string_view title) const;

    std::vector<std::pair<std::size_t, ClockTime>> times_;
};

/// The unit that times without one betray by their size: a spreadsheet's days, or the milliseconds and
/// smaller that count from 1970.
std::optional<ColumnUnit> unitOfBareTimes(std::span<const double> times);

} // namespace chaoslab::measured
