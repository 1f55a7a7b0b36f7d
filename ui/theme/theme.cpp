#include "ui/theme/theme.hpp"

#include "core/io/files.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chaoslab::ui {

namespace {

Theme loadTheme(const char* name) {
    const QJsonObject json = QJsonDocument::fromJson(readFile(":/theme/theme.json", 1))[name].toObject();
    const auto colour = [&](const char* role) { return QColor(json[role].toString()); };
    const auto ramp = [&](const char* role) {
        QList<QColor> colours;
        for (const auto& stop : json[role].toArray()) {
            colours.append(QColor(stop.toString()));
        }
        return colours;
    };
    Theme theme{colour("window"),
                colour("panel"),
                colour("border"),
                colour("hover"),
                colour("text"),
                colour("quiet"),
                colour("disabled"),
                colour("accent"),
                colour("onAccent"),
                colour("error"),
                {},
                ramp("trail"),
                ramp("spectrum"),
                ramp("sunset"),
                json["monochrome"].toBool()};
    // In the order of the enumerators of Ink.
    const std::array inkNames{"paper", "faint", "muted", "strong", "first",   "second",    "third", "fourth",
                              "fifth", "sixth", "water", "ground", "kinetic", "potential", "heat",  "work"};
    static_assert(inkNames.size() == std::tuple_size_v<decltype(theme.inks)>);
    std::ranges::transform(inkNames, theme.inks.begin(),
                           [&](const char* ink) { return QColor(json["inks"][ink].toString()); });
    return theme;
}

double relativeLuminance(const QColor& colour) {
    const auto linear = [](int level) {
        const double share = level / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red()) + 0.7152 * linear(colour.green()) + 0.0722 * linear(colour.blue());
}

double contrastRatio(const QColor& a, const QColor& b) {
    const double ratio = (relativeLuminance(a) + 0.05) / (relativeLuminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

const Theme& Theme::light() {
    static const Theme theme = loadTheme("light");
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme = loadTheme("dark");
    return theme;
}

const Theme& Theme::highContrast() {
    static const Theme theme = loadTheme("high-contrast");
    return theme;
}

const Theme& Theme::print() {
    static const Theme theme = loadTheme("print");
    return theme;
}

Theme Theme::onPaper(const QColor& paper) {
    Theme theme = wantsLightInk(paper) ? dark() : light();
    for (const Ink ink : {Ink::Muted, Ink::Strong}) {
        theme.inks[static_cast<std::size_t>(ink)] = legibleOn(paper, theme[ink]);
    }
    theme.inks[static_cast<std::size_t>(Ink::Paper)] = paper;
    theme.inks[static_cast<std::size_t>(Ink::Faint)] = blend(paper, theme[Ink::Strong], 0.14);
    return theme;
}

QColor Theme::ghost(std::size_t track) const {
    constexpr std::array order{Ink::Fourth, Ink::Third, Ink::Fifth, Ink::Sixth, Ink::Muted};
    return (*this)[order[(track - 1) % order.size()]];
}

QColor Theme::copy(CopyShading shading, double place) const {
    if (shading == CopyShading::GreyOnBlack) {
        return blend(QColor(Qt::darkGray).darker(150), Qt::white, place);
    }
    return alongRamp(shading == CopyShading::Spectrum ? spectrum : sunset, place);
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](float a, float b) {
        return static_cast<float>(std::lerp(a, b, std::clamp(share, 0.0, 1.0)));
    };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QColor alongRamp(const QList<QColor>& ramp, double place) {
    const double position = std::clamp(place, 0.0, 1.0) * static_cast<double>(ramp.size() - 1);
    const qsizetype below = std::min(static_cast<qsizetype>(position), ramp.size() - 2);
    return blend(ramp[below], ramp[below + 1], position - static_cast<double>(below));
}

QColor withOpacity(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)) * colour.alphaF());
    return colour;
}

bool wantsLightInk(const QColor& paper) {
    return contrastRatio(paper, Qt::white) > contrastRatio(paper, Qt::black);
}

QColor legibleOn(const QColor& paper, const QColor& ink) {
    constexpr int steps = 20;
    QColor legible = ink;
    for (int step = 1; step <= steps && contrastRatio(paper, legible) < 4.5; ++step) {
        legible = blend(ink, wantsLightInk(paper) ? Qt::white : Qt::black, double(step) / steps);
    }
    return legible;
}

} // namespace chaoslab::ui
