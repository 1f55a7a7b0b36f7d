#include "core/io/csv_writer.hpp"

#include "core/text/suggestion.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace chaoslab {

Dialect dialectNamed(std::string_view name) {
    static const std::vector<std::string> names{"standard", "european", "tab"};
    const auto found = std::ranges::find(names, lowerCase(name));
    if (found == names.end()) {
        throw unknownName(Text::tr("there is no dialect %1"), name, names);
    }
    return static_cast<Dialect>(found - names.begin());
}

std::string headingOf(std::string_view name, Unit unit) {
    return unit == Unit::None ? std::string(name)
                              : std::string(name).append(" (").append(asciiName(unit)) + ')';
}

CsvWriter::CsvWriter(TextSink sink, Dialect dialect)
    : sink_(std::move(sink)), separator_(dialect == Dialect::Standard   ? ','
                                         : dialect == Dialect::European ? ';'
                                                                        : '\t'),
      decimalComma_(dialect == Dialect::European) {}

char* CsvWriter::roomFor(std::size_t characters) {
    if (used_ + characters > buffer_.size()) {
        buffer_.resize(2 * (used_ + characters));
    }
    return buffer_.data() + used_;
}

void CsvWriter::append(std::string_view text) {
    used_ += text.copy(roomFor(text.size()), text.size());
}

void CsvWriter::beginCell() {
    if (std::exchange(rowBegun_, true)) {
        *roomFor(1) = separator_;
        ++used_;
    }
}

void CsvWriter::heading(std::string_view name, Unit unit) {
    beginCell();
    append(headingOf(name, unit));
}

void CsvWriter::number(double value) {
    constexpr std::size_t longestNumber = 24; // -1.2345678901234567e-308
    beginCell();
    if (!std::isfinite(value)) {
        return;
    }
    char* const begin = roomFor(longestNumber);
    char* const end = std::to_chars(begin, begin + longestNumber, value + 0.0).ptr;
    if (decimalComma_) {
        std::replace(begin, end, '.', ',');
    }
    used_ += static_cast<std::size_t>(end - begin);
}

void CsvWriter::text(std::string_view words) {
    beginCell();
    // A spreadsheet may split at the separator of any dialect.
    const bool quoted = words.find_first_of(",;\t\"\r\n") != std::string_view::npos;
    append(quoted ? "\"" : "");
    append(trimmed(words).find_first_of("=+-@#%/") == 0 ? "'" : "");
    for (const char& letter : words) {
        append(letter == '"' ? "\"\"" : std::string_view(&letter, 1));
    }
    append(quoted ? "\"" : "");
}

void CsvWriter::endRow() {
    constexpr std::size_t pieceSize = 1 << 16;
    append("\n");
    rowBegun_ = false;
    if (used_ >= pieceSize) {
        flush();
    }
}

void CsvWriter::flush() {
    sink_({buffer_.data(), used_});
    used_ = 0;
}

} // namespace chaoslab
