#include "core/io/containers/workbook.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace chaoslab {

void CellStyles::addFormat(int number, QString code) {
    constexpr qsizetype longestFormat = 255;
    static const QRegularExpression literal(R"("[^"]*"|\\|\[(?![hms]+\])[^\]]*\])");
    static const QRegularExpression clock(R"([hms]\]?:[ms]|s\.0|\[s+\])",
                                          QRegularExpression::CaseInsensitiveOption);
    code.truncate(longestFormat);
    if (code.remove(literal).contains(clock)) {
        clockFormats_.insert(number);
    }
}

InputError damagedWorkbook() {
    return InputError(Text::tr("the workbook is damaged"));
}

void SheetText::moveTo(CellPlace place) {
    const auto [row, column, style] = place;
    constexpr std::size_t rowsOfASheet = 1 << 20;
    constexpr std::size_t columnsOfASheet = 1 << 14;
    const bool inOrder = row >= rows_.size() || (row + 1 == rows_.size() && column > rows_.back().tabs);
    if (row >= rowsOfASheet || column >= columnsOfASheet || !inOrder) {
        throw damagedWorkbook();
    }
    rows_.resize(row + 1, {cells_.size()});
    cells_.append(column - std::exchange(rows_.back().tabs, column), '\t');
    mostTabs_ = std::max(mostTabs_, column);
    allowance_.check(cells_.size());
}

void SheetText::addWords(CellPlace place, std::string_view words) {
    constexpr std::size_t longestCell = 400; // enough for a heading, and cheap to repeat in every row
    if (std::string cell(trimmed(words.substr(0, longestCell))); !cell.empty()) {
        moveTo(place);
        std::ranges::replace_if(
            cell, [](char c) { return c == '"' || static_cast<unsigned char>(c) < ' '; }, ' ');
        rows_.back().end = cells_.append(cell).size();
    }
}

void SheetText::addNumber(CellPlace place, double number) {
    moveTo(place);
    const bool days = styles_.showsAClock(place.style);
    const std::string digits =
        exactNumber(days ? std::round(number * 86400e4) / 1e4 : number); // a date is good to 10 μs
    // A fourth decimal shows that the point does not set off thousands.
    const bool threeDecimals =
        digits.size() > 4 && digits[digits.size() - 4] == '.' && digits.find('e') == std::string::npos;
    rows_.back().end = cells_.append(digits).append(threeDecimals ? "0" : "").append(days ? " s" : "").size();
}

std::string SheetText::finish() const {
    std::string text;
    std::size_t begin = 0;
    for (const Row& row : rows_) {
        text.append(cells_, begin, row.end - begin)
            .append(row.end > begin ? mostTabs_ - row.tabs : 0, '\t') += '\n';
        allowance_.check(text.size());
        begin = row.end;
    }
    allowance_.spend(text.size());
    return text;
}

} // namespace chaoslab
