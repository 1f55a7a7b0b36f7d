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

} // namespace chaoslab::measured
