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

void recordStyle(QImage& image, const PictureStyle& style) {
    const QJsonObject json{{"width", style.size.layout.width()},
                           {"height", style.size.layout.height()},
                           {"theme", namedThemes()[indexOfTheme(style.appearance.theme)].id.c_str()},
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
            {*namedThemes()[json.require("theme").oneOf(idsOf(namedThemes()))].theme,
             json.require("degrees").boolean() ? AngleUnit::Degrees : AngleUnit::Radians,
             number("text", {1, 2}), number("lines", {1, 2})}};
    });
}

} // namespace chaoslab::ui
