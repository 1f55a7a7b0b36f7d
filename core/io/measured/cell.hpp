#pragma once

#include <cstdint>
#include <string_view>

namespace chaoslab::measured {

enum class Mark : std::uint8_t { Point, Comma, None };

/// What one cell of a table holds, as far as the cell alone can tell.
struct Cell {
    enum class Kind : std::uint8_t { Gap, Number, Clock, Words };

    Kind kind = Kind::Words;
    double value = 0;       ///< infinite if the number is too large to hold
    Mark mark = Mark::None; ///< the decimal mark that `value` was read with
    bool doubtful = false;  ///< as in "1,250", the mark may instead set off thousands
    std::string_view unit;  ///< what follows the number; it need not be a unit at all
};

/// Reads "1,62E+2", "−0.5", "1 250.5" and "12 cm". "", "NaN" and "#DIV/0!" are gaps. What `ClockTime` reads
/// is a clock.
Cell readCell(std::string_view text);

} // namespace chaoslab::measured
