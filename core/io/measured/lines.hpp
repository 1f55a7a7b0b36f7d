#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace chaoslab::measured {

struct Line {
    std::string_view text; ///< without its end
    std::uint32_t number = 0;

    /// Whether it begins with "#", "//" or "%". A spreadsheet's "#N/A" is no comment.
    [[nodiscard]] bool isComment() const;
};

/// Goes through a text whose lines end in LF, CRLF or CR. A line break within a quoted cell ends no line.
class LineReader {
public:
    explicit LineReader(std::string_view text, std::uint32_t firstNumber = 1)
        : rest_(text), number_(firstNumber) {}

    /// The next line that is not empty, nor the fence of a block of code.
    std::optional<Line> next();

private:
    Line take();

    std::string_view rest_;
    std::uint32_t number_;
};

enum class Separator : char {
    Tab = '\t',
    Semicolon = ';',
    Comma = ',',
    Bar = '|',
    Spaces = ' ',
    None = '\0'
};

/// Fills `cells` with those of a line, without their quotes and the spaces around them. It stops at `most`.
void splitCells(std::string_view line, Separator separator, std::vector<std::string_view>& cells,
                std::size_t most);

} // namespace chaoslab::measured
