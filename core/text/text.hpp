#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chaoslab {

/// Words for the user, translated when they are shown. Qt Linguist collects every `Text::tr`.
class Text {
public:
    using Translator = std::string (*)(const char* source);

    Text() = default;
    static Text tr(const char* source) { return Text(source); }

    /// The user's own words, which are never translated.
    static Text verbatim(std::string_view words) { return Text("%1").arg(words); }

    /// Call once, before any thread starts. Without a translator all text is English.
    static void setTranslator(Translator translator);

    /// Each call fills the next of %1 … %9. An argument is never searched for placeholders.
    [[nodiscard]] Text arg(std::string_view words) const;
    [[nodiscard]] Text arg(const Text& text) const { return arg(text.str()); }
    [[nodiscard]] Text arg(double number) const;

    /// Fills several, as QString::arg does.
    [[nodiscard]] Text arg(const auto& first, const auto& second, const auto&... more) const {
        return arg(first).arg(second, more...);
    }

    [[nodiscard]] std::string str() const;
    [[nodiscard]] bool empty() const { return *source_ == '\0'; }

private:
    explicit Text(const char* source) : source_(source) {}

    const char* source_ = "";
    std::vector<std::string> arguments_;
};

/// The shortest text that reads back to the same double, whatever the locale.
std::string exactNumber(double number);

/// At most `digits` significant digits, without trailing zeros.
std::string roundedNumber(double number, int digits);

/// Exactly `decimals` decimals, with a typographic minus: for display only.
std::string fixedNumber(double number, int decimals);

/// What `roundedNumber` and `fixedNumber` write, which are for people. Files have `exactNumber`, which always
/// writes a point.
char decimalMark();
void setDecimalMark(char mark);

/// The double nearest to `number` rounded to so many significant decimal digits.
double roundedToDigits(double number, int digits);

/// 3 gives "₃".
std::string subscript(std::size_t number);

std::string lowerCase(std::string_view words);
std::string_view trimmed(std::string_view words);
std::string joined(std::span<const std::string> words, std::string_view separator);

/// The parts that are not blank.
std::vector<std::string> splitAt(char separator, const std::string& text);

/// The user's words in quotes, cut short and cleared of control characters, to stand in a message.
std::string inQuotes(std::string_view words);

} // namespace chaoslab
