#include "core/io/measured/cell.hpp"

#include "core/io/measured/clock_time.hpp"
#include "core/math/geometry.hpp"
#include "core/text/leading_number.hpp"
#include "core/text/text.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace chaoslab::measured {
namespace {

constexpr std::size_t longestNumber = 100;

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

std::size_t leadingDigits(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
}

/// A number with nothing but a sign, digits, one mark and an exponent: nearly every cell.
std::optional<Cell> plainNumber(std::string_view text) {
    if (text.size() > longestNumber) {
        return std::nullopt;
    }
    const std::string_view digits = text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    const std::size_t whole = leadingDigits(digits);
    const char mark = whole < digits.size() ? digits[whole] : '\0';
    Cell cell{.kind = Cell::Kind::Number,
              .mark = mark == '.'   ? Mark::Point
                      : mark == ',' ? Mark::Comma
                                    : Mark::None};
    if (whole == 0 && cell.mark == Mark::None) {
        return std::nullopt;
    }
    std::array<char, longestNumber> copy; // not cleared, for speed
    const char* begin = digits.data();
    if (cell.mark == Mark::Comma) {
        std::ranges::copy(digits, copy.begin());
        copy[whole] = '.';
        begin = copy.data();
    }
    const LeadingNumber read = leadingNumber({begin, digits.size()});
    if (read.length != digits.size()) {
        return std::nullopt;
    }
    cell.value = text.front() == '-' ? -read.value : read.value;
    cell.doubtful = cell.mark != Mark::None && whole >= 1 && whole <= 3 && digits.front() != '0' &&
                    digits.size() == whole + 4 && leadingDigits(digits.substr(whole + 1)) == 3;
    return cell;
}

bool marksAGap(std::string_view text) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"nan", "na", "n/a", "n.a.", "null", "none", "inf", "infinity", "∞", "?", "–", "—", "\ufffd"});
    const bool spreadsheetError =
        text.size() > 1 && text[0] == '#' && (text.ends_with('!') || text.ends_with('?') || text[1] == 'N');
    if (spreadsheetError || text.find_first_not_of("-:") == std::string_view::npos) {
        return true;
    }
    const std::string word = lowerCase(text.substr(text[0] == '-' || text[0] == '+' ? 1 : 0));
    return std::ranges::find(words, word) != words.end();
}

/// Takes one character of a number off the front of `text`, and gives its ASCII form; 0 if there is none.
char takeNumeral(std::string_view& text) {
    static constexpr auto typographic = std::to_array<std::pair<std::string_view, char>>({{"−", '-'},
                                                                                          {"–", '-'},
                                                                                          {"－", '-'},
                                                                                          {"．", '.'},
                                                                                          {"’", ' '},
                                                                                          {"'", ' '},
                                                                                          {"\u00a0", ' '},
                                                                                          {"\u2009", ' '},
                                                                                          {"\u202f", ' '}});
    const auto take = [&](std::size_t bytes, char ascii) {
        text.remove_prefix(bytes);
        return ascii;
    };
    for (const auto& [written, ascii] : typographic) {
        if (text.starts_with(written)) {
            return take(written.size(), ascii);
        }
    }
    if (const std::string_view wide = text.substr(0, 3); wide >= "０" && wide <= "９" && wide.size() == 3) {
        return take(3, static_cast<char>('0' + (wide[2] & 0xF)));
    }
    const bool numeral =
        !text.empty() && std::string_view("0123456789.,+- eE").find(text[0]) != std::string_view::npos;
    return numeral ? take(1, text[0]) : '\0';
}

/// "1,234.5", "1.234.567" or "1 234,5".
std::optional<Cell> groupedNumber(std::string_view text) {
    const std::size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const std::size_t head = leadingDigits(text.substr(sign));
    std::string joined(text.substr(0, sign + head));
    std::string_view rest = text.substr(sign + head);
    if (head < 1 || head > 3 || text[sign] == '0' || rest.find_first_of("., ") != 0) {
        return std::nullopt;
    }
    const char grouper = rest.front();
    while (rest.starts_with(grouper) && leadingDigits(rest.substr(1)) == 3) {
        joined += rest.substr(1, 3);
        rest.remove_prefix(4);
    }
    auto cell = rest.starts_with(grouper) ? std::nullopt : plainNumber(joined.append(rest));
    if (cell && grouper != ' ') {
        cell->mark = grouper == ',' ? Mark::Point : Mark::Comma;
    }
    return cell;
}

std::optional<Cell> typesetNumber(std::string_view text) {
    const bool bracketed = text.starts_with('(') && text.ends_with(')'); // an accountant's minus
    std::string_view rest = bracketed ? text.substr(1, text.size() - 2) : text;
    std::string ascii = bracketed ? "-" : "";
    while (const char numeral = takeNumeral(rest)) {
        ascii += numeral;
    }
    std::string number(trimmed(ascii));
    if (number.ends_with('-')) {
        std::ranges::rotate(number, number.end() - 1);
    }
    std::optional<Cell> cell = plainNumber(number);
    cell = cell ? cell : groupedNumber(number);
    if (!cell || rest.starts_with('/')) { // "1/s" is a unit
        return std::nullopt;
    }
    cell->unit = rest;
    return cell;
}

} // namespace

Cell readCell(std::string_view text) {
    if (const auto plain = plainNumber(text)) {
        return *plain;
    }
    text = trimmed(text);
    if (text.size() > longestNumber) {
        return {};
    }
    if (marksAGap(text)) {
        return {.kind = Cell::Kind::Gap};
    }
    return ClockTime::read(text) ? Cell{.kind = Cell::Kind::Clock} : typesetNumber(text).value_or(Cell());
}

} // namespace chaoslab::measured
