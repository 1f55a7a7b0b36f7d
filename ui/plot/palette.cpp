#include "ui/plot/palette.hpp"

#include "core/io/files.hpp"

#include <QJsonArray>
#include <QJsonDocument>

namespace chaoslab::ui {
namespace {

QList<QColor> coloursNamed(const char* name) {
    QList<QColor> colours;
    for (const auto& colour : QJsonDocument::fromJson(readFile(":/theme/theme.json", 1))[name].toArray()) {
        colours.append(QColor(colour.toString()));
    }
    return colours;
}

} // namespace

QColor traceColour(std::size_t place, const Theme& theme) {
    static const QList<QColor> onLight = coloursNamed("tracesOnLight"), onDark = coloursNamed("tracesOnDark");
    static const QList<QColor> inPrint = coloursNamed("tracesInPrint");
    if (theme.monochrome) {
        return inPrint[qsizetype(place % inPrint.size())];
    }
    const QList<QColor>& colours = wantsLightInk(theme.panel) ? onDark : onLight;
    const QColor& colour = colours[qsizetype(place % colours.size())];
    const std::size_t round = place / colours.size() % 3;
    return round == 0 ? colour : blend(colour, round == 1 ? theme.text : theme.panel, 0.3);
}

QRgb scaleColour(double share, const Theme& theme) {
    if (theme.monochrome) { // white is left for the cells without a value
        const int level = share > 0 ? qRound(std::min(share, 1.0) * 222) : 0;
        return qRgb(level, level, level);
    }
    constexpr int top = 255;
    static const auto shades = [] {
        const QList<QColor> stops = coloursNamed("scale");
        std::array<QRgb, top + 1> mixed{};
        for (int i = 0; i <= top; ++i) {
            mixed[i] = alongRamp(stops, double(i) / top).rgb();
        }
        return mixed;
    }();
    return shades[share > 0 ? qRound(std::min(share, 1.0) * top) : 0];
}

} // namespace chaoslab::ui
