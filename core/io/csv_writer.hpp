#pragma once

#include "core/math/units.hpp"

#include <functional>

namespace chaoslab {

enum class Dialect : std::uint8_t {
    Standard, ///< comma and point
    European, ///< semicolon and decimal comma
    Tab,      ///< tab and point
};

/// "standard", "european" or "tab". Throws InputError.
Dialect dialectNamed(std::string_view name);

/// "name (unit)", or just "name".
std::string headingOf(std::string_view name, Unit unit);

/// Takes a table piece by piece.
using TextSink = std::function<void(std::string_view)>;

/// Streams a table. Nothing that it writes depends on the locale.
class CsvWriter {
public:
    CsvWriter(TextSink sink, Dialect dialect);

    void heading(std::string_view name, Unit unit);

    /// The shortest text that reads back to the same double; an empty cell if it is not finite.
    void number(double value);

    /// Words, as a cell that a spreadsheet takes neither for a formula nor for several cells.
    void text(std::string_view words);

    void endRow();

    /// Hands over what is still buffered.
    void flush();

private:
    char* roomFor(std::size_t characters);
    void append(std::string_view text);
    void beginCell();

    TextSink sink_;
    char separator_;
    bool decimalComma_;
    bool rowBegun_ = false;
    std::string buffer_; ///< numbers are printed straight into it, after the part that is used
    std::size_t used_ = 0;
};

} // namespace chaoslab
