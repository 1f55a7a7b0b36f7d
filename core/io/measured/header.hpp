#pragma once

#include "core/io/measured/heading.hpp"
#include "core/io/measured/lines.hpp"

namespace chaoslab::measured {

/// The headings that the lines `above` a table give to its `width` columns, among titles, comments and rows
/// of units. There may be more of them than columns; there are none if no line names the columns. Throws
/// InputError if a line names too few.
std::vector<Heading> findHeadings(std::span<const Line> above, Separator separator, std::size_t width);

} // namespace chaoslab::measured
