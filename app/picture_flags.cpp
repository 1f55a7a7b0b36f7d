#include "app/picture_flags.hpp"

#include "core/math/quantity_parser.hpp"
#include "core/text/lists.hpp"
#include "ui/export/figure_size.hpp"
#include "ui/theme/named_themes.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab {
namespace {

QSize parsePictureSize(const std::string& text) {
    const QStringList sides = ui::toQString(text).toLower().replace(u'×', 'x').split('x');
    if (sides.size() != 2) {
        throw InputError(Text::tr("expected WIDTHxHEIGHT, such as 1280x720, but got %1").arg(inQuotes(text)));
    }
    return {ui::checkedSide(parseWholeNumber(sides[0].toStdString())),
            ui::checkedSide(parseWholeNumber(sides[1].toStdString()))};
}

} // namespace

Flag sizeFlag() {
    return {"size", "WxH", Text::tr("A picture's size in pixels"), "1280x720"};
}

Flag themeFlag() {
    return {"theme", "THEME", Text::tr("A picture's colours: %1").arg(joined(idsOf(ui::namedThemes()), ", ")),
            "light"};
}

QSize sizeAsked(const Invocation& invocation) {
    return invocation.read("size", parsePictureSize);
}

void ignorePictureFlags(const Invocation& invocation, std::initializer_list<const char*> flags) {
    invocation.ignore(flags, Text::tr("it is for a picture, and none is written"));
}

ui::Appearance appearanceAsked(const Invocation& invocation) {
    return {*ui::namedThemes()[invocation.choice("theme", idsOf(ui::namedThemes()))].theme,
            invocation.text("angles").isEmpty() && !invocation.given("angles") ? AngleUnit::Degrees
                                                                               : invocation.angles()};
}

} // namespace chaoslab
