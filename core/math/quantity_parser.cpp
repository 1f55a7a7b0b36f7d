#include "core/math/quantity_parser.hpp"

#include "core/math/geometry.hpp"
#include "core/text/leading_number.hpp"

namespace chaoslab {
namespace {

constexpr std::size_t longestQuantity = 400;

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Lower case, with the ASCII form of each typographic sign.
std::string plainText(std::string_view text) {
    std::string plain = lowerCase(trimmed(text));
    for (const auto& [from, to] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"−", "-"}, {"–", "-"}, {"×", "*"}, {"π", "pi"}, {",", "."}}) {
        for (std::size_t at = 0; (at = plain.find(from, at)) != std::string::npos;) {
            plain.replace(at, from.size(), to);
        }
    }
    return plain;
}

/// Reads a product such as "-3 pi / 4" from the front of a text, and leaves the unit.
class ProductReader {
public:
    explicit ProductReader(std::string_view text) : rest_(text) {}

    std::optional<double> read() {
        std::optional<double> product = signedFactor();
        while (product) {
            const std::string_view beforeOperator = rest_;
            const bool divides = take("/");
            const bool multiplies = !divides && (take("*") || rest_.starts_with("pi"));
            const std::optional<double> next = divides || multiplies ? signedFactor() : std::nullopt;
            if (!next) {
                rest_ = beforeOperator;
                break;
            }
            *product = divides ? *product / *next : *product * *next;
        }
        return product;
    }

    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    bool take(std::string_view token) {
        const bool found = rest_.starts_with(token);
        rest_ = trimmed(rest_.substr(found ? token.size() : 0));
        return found;
    }

    std::optional<double> signedFactor() {
        const double sign = take("+") || !take("-") ? 1 : -1;
        if (take("pi")) {
            return sign * pi;
        }
        if (rest_.empty() || !(isDigit(rest_.front()) || rest_.front() == '.')) {
            return std::nullopt;
        }
        const LeadingNumber read = leadingNumber(rest_);
        if (read.length == 0) {
            return std::nullopt;
        }
        rest_ = trimmed(rest_.substr(read.length));
        return sign * (read.inRange ? read.value : infinity);
    }

    std::string_view rest_;
};

/// Whether "1,500" might have been meant as fifteen hundred.
bool looksLikeThousands(std::string_view text) {
    const std::size_t first = text.find_first_of("0123456789");
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos || first >= comma || comma - first > 3 || text[first] == '0') {
        return false;
    }
    return std::min(text.find_first_not_of("0123456789", comma + 1), text.size()) == comma + 4;
}

InputError notANumber(std::string_view text) {
    return InputError(
        Text::tr("expected a number, such as 9.81, 1e-5 or pi/2, but got %1").arg(inQuotes(text)));
}

} // namespace

double parseQuantity(std::string_view text, Unit unit, Warnings* warnings, AngleUnit bareAngles) {
    if (text.size() > longestQuantity) {
        throw notANumber(text);
    }
    const std::string plain = plainText(text);
    ProductReader reader(plain);
    const std::optional<double> number = reader.read();
    const std::string_view written = reader.rest();
    const bool moreDigits = !written.empty() && (written.front() == '.' || isDigit(written.front()));
    if (!number || (moreDigits && !written.starts_with("1/"))) {
        throw notANumber(text);
    }

    // Nobody means 1.57° by "pi/2".
    const bool mentionsPi = plain.find("pi") != std::string::npos;
    const Unit bareUnit = mentionsPi ? unit : shownUnit(unit, bareAngles);
    const auto value = convertedTo(unit, *number, written.empty() ? asciiName(bareUnit) : written);
    if (!value) {
        throw InputError(
            unit == Unit::None
                ? Text::tr("expected a number without a unit, but got %1").arg(inQuotes(text))
                : Text::tr("expected a value in %1, but got %2").arg(symbolOf(unit), inQuotes(text)));
    }
    if (!std::isfinite(*value)) {
        throw InputError(Text::tr("%1 is too large or too small to compute with").arg(inQuotes(text)));
    }

    if (warnings && written.empty() && !mentionsPi && bareUnit == Unit::Radian && std::abs(*value) > 2 * pi) {
        warn(*warnings,
             Text::tr("%1 is read as radians, more than a full turn. For degrees write %1deg").arg(*value));
    }
    if (warnings && decimalMark() != ',' && looksLikeThousands(text)) {
        warn(*warnings,
             Text::tr("the comma in %1 is read as a decimal mark, giving %2").arg(inQuotes(text), *number));
    }
    return *value + 0.0; // no negative zero: it would not survive a file
}

double parseWholeNumber(std::string_view text) {
    if (text.find(',') != std::string_view::npos) {
        throw InputError(
            Text::tr("%1 is ambiguous: write a whole number without a comma").arg(inQuotes(text)));
    }
    const double number = parseQuantity(text, Unit::None);
    if (number != std::floor(number)) {
        throw InputError(Text::tr("expected a whole number, but got %1").arg(inQuotes(text)));
    }
    return number;
}

} // namespace chaoslab
