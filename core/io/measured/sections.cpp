#include "core/io/measured/cell.hpp"
#include "core/io/measured/layout.hpp"

#include <algorithm>

namespace chaoslab::measured {
namespace {

enum class LineKind : std::uint8_t { Numbers, Names, Other };

LineKind kindOf(const Line& line) {
    const std::size_t start = line.text.find_first_not_of("\t;,| \"+-.");
    if (start == std::string_view::npos || line.isComment()) {
        return LineKind::Other;
    }
    if (line.text[start] >= '0' && line.text[start] <= '9') {
        return LineKind::Numbers;
    }
    using enum Separator;
    std::vector<std::string_view> cells;
    for (const Separator separator : {Tab, Semicolon, Comma, Bar, Spaces}) {
        splitCells(line.text, separator, cells, mostColumns);
        const auto numbers = std::ranges::count_if(cells, [](std::string_view cell) {
            const Cell::Kind kind = readCell(cell).kind;
            return kind == Cell::Kind::Number || kind == Cell::Kind::Clock;
        });
        if (numbers > 0) {
            return separator == Spaces && 2 * numbers <= std::ssize(cells) ? LineKind::Other
                                                                           : LineKind::Numbers;
        }
        if (cells.size() > 1) {
            std::erase(cells, "");
            return cells.size() > 1 && plainlyNames(cells) ? LineKind::Names : LineKind::Other;
        }
    }
    return LineKind::Other;
}

} // namespace

InputError tooManyRuns() {
    return InputError(Text::tr("it holds more than the limit of %1 runs").arg(mostRuns));
}

std::vector<Section> sectionsOf(std::string_view text) {
    constexpr int longestPreamble = 400;
    std::vector<Section> sections{{text}};
    bool named = false;
    std::optional<Line> lastRow;   // under those names
    std::optional<Line> endOfLast; // once other names have followed it
    int sinceNumbers = 0;
    for (LineReader reader(text); const auto line = reader.next();) {
        const LineKind kind = kindOf(*line);
        sinceNumbers = kind == LineKind::Numbers || line->isComment() ? 0 : sinceNumbers + 1;
        if (sinceNumbers > longestPreamble) {
            break;
        }
        if (kind == LineKind::Names) {
            named = true;
            endOfLast = lastRow;
        } else if (kind == LineKind::Numbers && named) {
            if (const std::optional<Line> end = std::exchange(endOfLast, {})) {
                const char* cut = end->text.data() + end->text.size();
                sections.back().text = {sections.back().text.data(), cut};
                sections.push_back({{cut, text.data() + text.size()}, end->number});
            }
            lastRow = line;
        }
        if (sections.size() > mostRuns) {
            throw tooManyRuns();
        }
    }
    return sections;
}

} // namespace chaoslab::measured
