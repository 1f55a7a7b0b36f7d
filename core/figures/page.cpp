#include "core/figures/page.hpp"

#include "core/figures/figure_text.hpp"
#include "core/math/quantity_parser.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

/// Takes the unit off the end of a side, if it has one.
std::optional<PageUnit> takePageUnit(std::string_view& side) {
    for (std::size_t i = 0; i < pageUnitNames.size(); ++i) {
        if (side.ends_with(pageUnitNames[i])) {
            side = trimmed(side.substr(0, side.size() - pageUnitNames[i].size()));
            return static_cast<PageUnit>(i);
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<ReadySize> readySizes() {
    using enum PageUnit;
    return {{"column", Text::tr("One column"), {8.5, 6, Centimetre}},
            {"two-columns", Text::tr("Two columns"), {17.5, 10, Centimetre}},
            {"a4", Text::tr("A4, upright"), {21, 29.7, Centimetre}},
            {"a4-landscape", Text::tr("A4, on its side"), {29.7, 21, Centimetre}},
            {"slide", Text::tr("Slide"), {960, 540, Point}}};
}

double perInch(PageUnit unit) {
    return std::array{pixelsPerInch, 2.54, 25.4, 1.0, 72.0}[static_cast<std::size_t>(unit)];
}

PageSize parsePageSize(std::string_view text) {
    std::string plain = lowerCase(trimmed(text));
    for (const ReadySize& ready : readySizes()) {
        if (plain == ready.id) {
            return ready.size;
        }
    }
    if (const std::size_t times = plain.find("×"); times != std::string::npos) {
        plain.replace(times, std::string_view("×").size(), "x");
    }
    std::size_t cross = plain.find('x');
    if (cross != std::string::npos && cross > 0 && plain[cross - 1] == 'p') {
        cross = plain.find('x', cross + 1);
    }
    if (cross == std::string::npos) {
        throw InputError(
            Text::tr("expected WIDTHxHEIGHT, such as 1280x720 or 8.5x6cm, or one of %1, but got %2")
                .arg(joined(idsOf(readySizes()), ", "), inQuotes(text)));
    }
    std::string_view width = trimmed(std::string_view(plain).substr(0, cross));
    std::string_view height = trimmed(std::string_view(plain).substr(cross + 1));
    const std::optional<PageUnit> first = takePageUnit(width), second = takePageUnit(height);
    if (first && first != second) {
        throw InputError(Text::tr("the width and the height need the same unit, as in 8.5x6cm"));
    }
    const PageUnit unit = second.value_or(PageUnit::Pixel);
    if (!second && plain.find_first_of(".,") != std::string::npos) {
        throw InputError(Text::tr("pixels are whole numbers, and a length needs its unit, as in 8.5x6cm"));
    }
    const auto read = [unit](std::string_view side) {
        return unit == PageUnit::Pixel ? parseWholeNumber(side) : parseQuantity(side, Unit::None);
    };
    const PageSize size{read(width), read(height), unit};
    checkPageSize(size);
    return size;
}

std::string pageSizeText(const PageSize& size) {
    return exactNumber(size.width) + 'x' + exactNumber(size.height) +
           (size.unit == PageUnit::Pixel ? "" : pageUnitNames[static_cast<std::size_t>(size.unit)]);
}

double parseFontSize(std::string_view text) {
    text = trimmed(text);
    const double points =
        parseQuantity(text.substr(0, text.size() - (text.ends_with("pt") ? 2 : 0)), Unit::None);
    if (!fontSizeRange.contains(points)) {
        throw InputError(Text::tr("type has from %1 to %2 points, not %3")
                             .arg(fontSizeRange.low, fontSizeRange.high, points));
    }
    return points;
}

void checkPageSize(const PageSize& size) {
    for (const double side : {size.width, size.height}) {
        const double centimetres = side / perInch(size.unit) * perInch(PageUnit::Centimetre);
        if (size.unit == PageUnit::Pixel) {
            checkedSide(side);
        } else if (!(centimetres >= 1 && centimetres <= 200)) {
            throw InputError(Text::tr("a figure has from 1 to 200 cm a side, not %1 cm")
                                 .arg(roundedNumber(centimetres, 4)));
        }
    }
}

int checkedSide(double pixels) {
    if (pixels < 1 || pixels > mostPixelsASide) {
        throw InputError(Text::tr("a picture has from 1 to %1 pixels a side, not %2")
                             .arg(double{mostPixelsASide}, pixels));
    }
    return static_cast<int>(pixels);
}

double usualFontSize(const PageSize& size) {
    const double inches = size.width / perInch(size.unit);
    return inches < 8 ? 9 : inches < 12 ? 11 : std::min(std::round(1.35 * inches), fontSizeRange.high);
}

double pageMargin(const PageSize& size) {
    const auto millimetres = [&](double side) { return std::round(side / perInch(size.unit) * 25.4); };
    const std::pair sides{millimetres(std::min(size.width, size.height)),
                          millimetres(std::max(size.width, size.height))};
    const bool isA4 = sides == std::pair(210.0, 297.0), isLetter = sides == std::pair(216.0, 279.0);
    return size.unit != PageUnit::Pixel && (isA4 || isLetter) ? 15 / 25.4 : 0;
}

} // namespace chaoslab
