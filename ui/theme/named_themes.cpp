#include "ui/theme/named_themes.hpp"

namespace chaoslab::ui {

std::vector<NamedTheme> namedThemes() {
    return {{"light", Text::tr("Light"), &Theme::light()},
            {"dark", Text::tr("Dark"), &Theme::dark()},
            {"high-contrast", Text::tr("High contrast"), &Theme::highContrast()}};
}

std::vector<NamedTheme> figureThemes() {
    std::vector<NamedTheme> all = namedThemes();
    all.push_back({"print", Text::tr("Print: black on white"), &Theme::print()});
    return all;
}

std::size_t indexOfTheme(const Theme& theme) {
    const std::vector<NamedTheme> all = figureThemes();
    const auto found =
        std::ranges::find_if(all, [&](const NamedTheme& each) { return *each.theme == theme; });
    return found == all.end() ? 0 : static_cast<std::size_t>(found - all.begin());
}

} // namespace chaoslab::ui
