#include "ui/export/picture_style.hpp"

#include "core/io/json/json_field.hpp"
#include "core/io/png_scenario.hpp"
#include "core/text/lists.hpp"
#include "ui/theme/named_themes.hpp"

#include <QImageReader>
#include <QJsonDocument>

namespace chaoslab::ui {
namespace {

constexpr const char* styleKeyword = "chaoslab-style";

} // namespace

bool isPaper(const Page& page) {
    return (page.size && page.size->unit != PageUnit::Pixel) || page.fontSize ||
           page.theme == PageTheme::Print;
}

PictureStyle styleOf(const Page& page, Appearance usual, const ExportSource& source, FigureFormat format) {
    const PageSize& sides = page.size.value();
    checkPageSize(sides);
    if (!source.vector && isPaper(page)) {
        throw InputError(Text::tr("the window has a size in pixels, and its own type and colours"));
    }
    PictureStyle style{.appearance = std::move(usual)};
    Appearance& look = style.appearance;
    look.theme = page.theme ? *figureThemes()[static_cast<std::size_t>(*page.theme)].theme : look.theme;
    look.angles = page.angles.value_or(look.angles);
    look.animated = isAnimated(format);
    look.onPaper = isPaper(page) || source.isSheet;
    if (look.onPaper) {
        look.textScale = look.lineScale = 1;
    }

    FigureSize& size = style.size;
    const bool isLength = sides.unit != PageUnit::Pixel;
    const QSizeF inches = QSizeF(sides.width, sides.height) / perInch(sides.unit);
    const double dpi = page.dpi.value_or(look.animated ? pixelsPerInch : isLength ? 300 : 2 * pixelsPerInch);
    if (isLength) {
        const QSize pixels = (inches * dpi).toSize();
        size = {.pixels = pixels, .inches = inches, .dpi = dpi};
        if (!isVector(format) && std::max(pixels.width(), pixels.height()) > mostPixelsASide) {
            throw InputError(Text::tr("at %1 dpi this size has %2 × %3 pixels, and the limit is %4 a side")
                                 .arg(dpi, pixels.width(), pixels.height(), double{mostPixelsASide}));
        }
    } else {
        size = FigureSize::of({checkedSide(sides.width), checkedSide(sides.height)}, source.shownSize);
    }
    if (isLength || page.fontSize) {
        size.layout = inches * perInch(PageUnit::Point) * Appearance::paperEm /
                      page.fontSize.value_or(usualFontSize(sides));
    }
    const double unitsPerInch = size.layout.width() / inches.width();
    look.layerScale = dpi / unitsPerInch;
    if (look.onPaper) {
        // Only a journal's column is filled to its edge.
        const double least = (isLength && inches.width() < 8 ? 0.2 : 0.9) * Appearance::paperEm;
        size.margin = std::max(least, pageMargin(sides) * unitsPerInch);
        size.paper = look.theme.panel;
    }
    return style;
}

void recordStyle(QImage& image, const PictureStyle& style) {
    const QJsonObject json{{"width", style.size.layout.width()},
                           {"height", style.size.layout.height()},
                           {"theme", figureThemes()[indexOfTheme(style.appearance.theme)].id.c_str()},
                           {"degrees", style.appearance.angles == AngleUnit::Degrees},
                           {"text", style.appearance.textScale},
                           {"lines", style.appearance.lineScale}};
    image.setText(styleKeyword, QJsonDocument(json).toJson(QJsonDocument::Compact));
}

std::optional<PictureStyle> recordedStyle(const QString& path) {
    const QImageReader reader(path, "png");
    const QString text = isPngFile(path) ? reader.text(styleKeyword) : QString();
    if (text.isEmpty()) {
        return std::nullopt;
    }
    return readingFrom(path.toStdString() + ": " + styleKeyword, [&] {
        const JsonField json = JsonField::parse(text);
        const auto number = [&](const char* name, Range allowed) {
            return json.require(name).number(Unit::None, allowed);
        };
        return PictureStyle{
            {{checkedSide(reader.size().width()), checkedSide(reader.size().height())},
             {number("width", {1e-3, mostPixelsASide}), number("height", {1e-3, mostPixelsASide})}},
            {*figureThemes()[json.require("theme").oneOf(idsOf(figureThemes()))].theme,
             json.require("degrees").boolean() ? AngleUnit::Degrees : AngleUnit::Radians,
             number("text", {1, 2}), number("lines", {1, 2})}};
    });
}

} // namespace chaoslab::ui
