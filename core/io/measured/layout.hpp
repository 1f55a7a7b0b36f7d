#pragma once

#include "core/io/measured/heading.hpp"
#include "core/io/measured/lines.hpp"
#include "core/text/errors.hpp"

namespace chaoslab::measured {

inline constexpr std::size_t mostColumns = 2000;
inline constexpr std::size_t mostRuns = 1000; ///< in one file, be they tables, sheets or tracks

InputError tooManyRuns();

/// The part of a text that holds one table.
struct Section {
    std::string_view text;
    std::uint32_t firstLine = 1;
};

/// A text is cut wherever the columns are named anew. Throws InputError if it holds too many tables.
std::vector<Section> sectionsOf(std::string_view text);

/// Where the table stands in a text, and how it is set out.
struct Layout {
    Separator separator = Separator::None;
    std::string title;             ///< the last line above it that is one cell
    std::vector<Heading> headings; ///< one for each column; without a name where the text gives none
    std::string_view body;         ///< from the first row of numbers to the last
    std::uint32_t firstLine = 1;   ///< the number of the body's first line
};

/// Judges by the first few hundred lines and the last few. Throws InputError.
Layout findLayout(const Section& section, std::optional<Separator> declared, Warnings& warnings);

/// Whether these are plainly the names of columns, and not the words of a title.
bool plainlyNames(const std::vector<std::string_view>& cells);

/// The headings that the lines `above` a table give to its `width` columns, among titles, comments and rows
/// of units. There may be more of them than columns; there are none if no line names the columns. Throws
/// InputError if a line names too few.
std::vector<Heading> findHeadings(std::span<const Line> above, Separator separator, std::size_t width);

} // namespace chaoslab::measured
