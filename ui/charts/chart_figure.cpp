#include "ui/charts/chart_figure.hpp"

#include "ui/charts/chart.hpp"
#include "ui/theme/style.hpp"
#include "ui/type/mixed_text.hpp"

namespace chaoslab::ui {

std::unique_ptr<Figure> makeChartFigure(const ChartSpec& spec, const Appearance& appearance) {
    return std::make_unique<Chart>(spec, appearance, Chart::Heading::Full);
}

QString chartTitle(const ChartSpec& spec, const Description& description) {
    const std::string chosen = spec.figure.title.value_or("");
    return plainText(chosen.empty() ? ownChartTitle(spec, description) : toQString(chosen));
}

QString ownChartTitle(const ChartSpec& spec, const Description& description) {
    if (!spec.title.empty() || spec.series.empty()) {
        constexpr std::size_t longest = 1000; // laying out megabytes of it would freeze the window
        return toQString(spec.title.substr(0, longest));
    }
    const auto symbolsOn = [&](std::string Series::*axis) {
        constexpr qsizetype mostNamed = 4;
        QStringList symbols;
        for (const Series& series : spec.series) {
            symbols << channelSymbol(description, series.*axis);
        }
        symbols.removeDuplicates();
        return symbols.size() > mostNamed ? symbols.first(mostNamed - 1).join(", ") + ", …"
                                          : symbols.join(", ");
    };
    if (spec.portrait && spec.series.size() == 1 && !spec.spatial() && !spec.hasTimeAcross()) {
        return Chart::tr("Phase portrait");
    }
    if (spec.residuals) {
        return Chart::tr("Measured minus model: %1").arg(symbolsOn(&Series::y));
    }
    if (spec.spatial()) {
        return Chart::tr("%1 against %2 and %3")
            .arg(symbolsOn(&Series::z), symbolsOn(&Series::x), symbolsOn(&Series::y));
    }
    return spec.hasTimeAcross()
               ? Chart::tr("%1 against time").arg(symbolsOn(&Series::y))
               : Chart::tr("%1 against %2").arg(symbolsOn(&Series::y), symbolsOn(&Series::x));
}

} // namespace chaoslab::ui
