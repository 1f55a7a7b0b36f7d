#include "core/text/text.hpp"

#include "core/text/leading_number.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>
#include <sstream>

namespace chaoslab {
namespace {

Text::Translator installedTranslator = nullptr;
std::atomic<char> installedMark = '.';

template <class... Format>
std::string printed(double number, Format... format) {
    std::array<char, 400> buffer{};
    const double withoutNegativeZero = number + 0.0;
    return {buffer.data(),
            std::to_chars(buffer.data(), buffer.data() + buffer.size(), withoutNegativeZero, format...).ptr};
}

std::string withLocalMark(std::string digits) {
    std::ranges::replace(digits, '.', decimalMark());
    return digits;
}

} // namespace

char decimalMark() {
    return installedMark;
}

void setDecimalMark(char mark) {
    installedMark = mark;
}

double roundedToDigits(double number, int digits) {
    const LeadingNumber rounded = leadingNumber(printed(number, std::chars_format::general, digits));
    return rounded.inRange ? rounded.value : number;
}

void Text::setTranslator(Translator translator) {
    installedTranslator = translator;
}

Text Text::arg(std::string_view words) const {
    Text filled = *this;
    filled.arguments_.emplace_back(words);
    return filled;
}

Text Text::arg(double number) const {
    return arg(roundedNumber(number, 10));
}

std::string Text::str() const {
    const std::string pattern = installedTranslator && !empty() ? installedTranslator(source_) : source_;
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto slot = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && slot < arguments_.size()) {
            result += arguments_[slot];
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

std::string exactNumber(double number) {
    return printed(number);
}

std::string roundedNumber(double number, int digits) {
    return withLocalMark(printed(number, std::chars_format::general, digits));
}

std::string fixedNumber(double number, int decimals) {
    std::string digits = withLocalMark(printed(number, std::chars_format::fixed, decimals));
    if (digits.front() != '-') {
        return digits;
    }
    const bool roundsToZero = digits.find_first_of("123456789") == std::string::npos;
    return (roundsToZero ? "" : "−") + digits.substr(1);
}

std::string subscript(std::size_t number) {
    static constexpr std::array lowered{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
    return (number >= 10 ? subscript(number / 10) : "") + lowered.at(number % 10);
}

std::string lowerCase(std::string_view words) {
    std::string result(words);
    std::ranges::transform(result, result.begin(), [](char c) {
        return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 'a' - 'A') : c;
    });
    return result;
}

std::string_view trimmed(std::string_view words) {
    static constexpr std::array<std::string_view, 7> blanks{" ",      "\t",     "\r",    "\n",
                                                            "\u00a0", "\u2009", "\u202f"};
    for (std::size_t before = 0; before != words.size();) {
        before = words.size();
        for (const std::string_view blank : blanks) {
            words.remove_prefix(words.starts_with(blank) ? blank.size() : 0);
            words.remove_suffix(words.ends_with(blank) ? blank.size() : 0);
        }
    }
    return words;
}

std::string joined(std::span<const std::string> words, std::string_view separator) {
    std::string result;
    for (const std::string& word : words) {
        result.append(&word == words.data() ? "" : separator).append(word);
    }
    return result;
}

std::vector<std::string> splitAt(char separator, const std::string& text) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) {
        if (!trimmed(part).empty()) {
            parts.push_back(part);
        }
    }
    return parts;
}

std::string inQuotes(std::string_view words) {
    std::size_t length = std::min<std::size_t>(words.size(), 60);
    while (length > 0 && length < words.size() && (words[length] & 0xC0) == 0x80) {
        --length; // not in the middle of a UTF-8 character
    }
    std::string shown(words.substr(0, length));
    std::ranges::replace_if(
        shown, [](unsigned char c) { return c < 0x20 || c == 0x7F; }, ' ');
    return Text::tr("\"%1\"").arg(length < words.size() ? shown + "…" : shown).str();
}

} // namespace chaoslab
