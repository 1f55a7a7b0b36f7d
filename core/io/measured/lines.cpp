#include "core/io/measured/lines.hpp"

#include "core/text/text.hpp"

#include <algorithm>

namespace chaoslab::measured {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// Where the quote that begins `text` closes. A stray quote must not swallow the rows after it, so one that
/// does not close soon, and at the end of a cell, closes nowhere.
std::size_t closingQuote(std::string_view text) {
    constexpr std::size_t longestQuoted = 2000;
    const std::string_view near = text.substr(0, longestQuoted);
    for (std::size_t at = near.find('"', 1); at != nowhere; at = near.find('"', at + 2)) {
        const char next = at + 1 < text.size() ? text[at + 1] : '\n';
        if (next != '"') {
            return std::string_view("\t;,| \r\n").find(next) == nowhere ? nowhere : at;
        }
    }
    return nowhere;
}

std::string_view withoutSpaces(std::string_view text) {
    while (text.starts_with(' ')) {
        text.remove_prefix(1);
    }
    while (text.ends_with(' ')) {
        text.remove_suffix(1);
    }
    return text;
}

} // namespace

bool Line::isComment() const {
    const std::string_view words = withoutSpaces(text);
    if (words.starts_with('#')) {
        const std::string_view first = words.substr(0, words.find_first_of("\t;, "));
        return !(first.starts_with("#N/") || (first.size() > 2 && first.ends_with('!')));
    }
    return words.starts_with("//") || words.starts_with('%');
}

std::optional<Line> LineReader::next() {
    while (!rest_.empty()) {
        if (const Line line = take(); !withoutSpaces(line.text).empty() && !line.text.starts_with("```")) {
            return line;
        }
    }
    return std::nullopt;
}

Line LineReader::take() {
    const std::uint32_t number = number_++;
    std::size_t end = 0;
    for (; end < rest_.size() && rest_[end] != '\n' && rest_[end] != '\r'; ++end) {
        if (rest_[end] == '"' && (end == 0 || std::string_view("\t;,").find(rest_[end - 1]) != nowhere)) {
            if (const std::size_t length = closingQuote(rest_.substr(end)); length != nowhere) {
                number_ += static_cast<std::uint32_t>(std::ranges::count(rest_.substr(end, length), '\n'));
                end += length;
            }
        }
    }
    const Line line{rest_.substr(0, end), number};
    rest_.remove_prefix(end);
    // A CRLF that went through a second conversion is CR CR LF.
    const std::size_t ending = rest_.starts_with("\r\r\n") ? 3 : rest_.starts_with("\r\n") ? 2 : 1;
    rest_.remove_prefix(std::min(ending, rest_.size()));
    return line;
}

void splitCells(std::string_view line, Separator separator, std::vector<std::string_view>& cells,
                std::size_t most) {
    const bool bySpaces = separator == Separator::Spaces;
    const auto separates = [&](char c) {
        return c == static_cast<char>(separator) || (bySpaces && c == '\t');
    };
    cells.clear();
    for (line = bySpaces ? trimmed(line) : line; cells.size() < most;) {
        while (line.starts_with(' ') || (bySpaces && line.starts_with('\t'))) {
            line.remove_prefix(1);
        }
        const std::size_t closing = line.starts_with('"') ? closingQuote(line) : nowhere;
        const auto end =
            std::find_if(line.begin() + (closing == nowhere ? 0 : closing), line.end(), separates);
        const std::string_view cell = withoutSpaces({line.begin(), end});
        const bool quoted = closing != nowhere && closing + 1 == cell.size();
        cells.push_back(quoted ? withoutSpaces(cell.substr(1, closing - 1)) : cell);
        if (end == line.end()) {
            return;
        }
        line = {end + 1, line.end()};
    }
}

} // namespace chaoslab::measured
