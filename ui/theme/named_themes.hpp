#pragma once

#include "core/text/text.hpp"
#include "ui/theme/theme.hpp"

namespace chaoslab::ui {

struct NamedTheme {
    std::string id; ///< for flags and settings
    Text label;
    const Theme* theme;
};

/// The themes that the user can choose from, the default first.
std::vector<NamedTheme> namedThemes();

/// Those, and then the one for print: in the order of PageTheme.
std::vector<NamedTheme> figureThemes();

/// Its place among them; 0 if it is none of them.
std::size_t indexOfTheme(const Theme& theme);

} // namespace chaoslab::ui
