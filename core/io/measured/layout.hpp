#pragma once

#include "core/io/measured/heading.hpp"
#include "core/io/measured/lines.hpp"
#include "core/text/errors.hpp"

namespace chaoslab::measured {

inline constexpr std::size_t mostColumns = 2000;

/// Where the table stands in a text, and how it is set out.
struct Layout {
    Separator separator = Separator::None;
    std::vector<Heading> headings; ///< one for each column; without a name where the text gives none
    std::string_view body;         ///< from the first row of numbers to the last
    std::uint32_t firstLine = 1;   ///< the number of the body's first line
};

/// Judges by the first few hundred lines and the last few. Throws InputError.
Layout findLayout(std::string_view text, Warnings& warnings);

/// The headings that the lines `above` a table give to its `width` columns, among titles, comments and rows
/// of units. There may be more of them than columns; there are none if no line names the columns. Throws
/// InputError if a line names too few.
std::vector<Heading> findHeadings(std::span<const Line> above, Separator separator, std::size_t width);

} // namespace chaoslab::measured
