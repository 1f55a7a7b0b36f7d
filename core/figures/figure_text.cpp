#include "core/figures/figure_text.hpp"

#include "core/math/quantity_parser.hpp"
#include "core/model/study.hpp"

namespace chaoslab {

std::string figureWords(std::string text) {
    if (text.size() > longestFigureText) {
        throw InputError(Text::tr("a text on a figure has at most %1 bytes").arg(double{longestFigureText}));
    }
    return text;
}

double parseCoordinate(std::string_view text, Unit unit, AngleUnit angles) {
    const double value = parseQuantity(text, unit, nullptr, angles);
    if (!StudyRegion::bounds.contains(value)) {
        throw InputError(Text::tr("%1 is too large or too small to compute with").arg(inQuotes(text)));
    }
    return value;
}

std::string coordinateText(double value, Unit unit) {
    return exactNumber(value) +
           std::string(shownUnit(unit, AngleUnit::Degrees) == unit ? "" : asciiName(unit));
}

TheoryLine parseTheoryLine(TheoryKind kind, const std::string& text, Unit unit, AngleUnit angles) {
    const std::size_t mark = figureWords(text).find('#');
    TheoryLine line{kind, std::string(trimmed(text.substr(0, mark))),
                    mark == std::string::npos ? "" : std::string(trimmed(text.substr(mark + 1)))};
    const bool bare = line.formula.find_first_not_of("0123456789+-.,e*/^() ") == std::string::npos &&
                      line.formula.find_first_of("0123456789") != std::string::npos;
    if (kind != TheoryKind::Curve && bare && shownUnit(unit, angles) != unit) {
        const bool single = line.formula.find_first_not_of("0123456789.,", 1) == std::string::npos;
        line.formula = single ? line.formula + "deg" : '(' + line.formula + ")*1deg";
    }
    return line;
}

} // namespace chaoslab
