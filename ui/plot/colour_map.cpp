#include "ui/plot/colour_map.hpp"

#include "core/io/files.hpp"

#include <QJsonArray>
#include <QJsonDocument>

namespace chaoslab::ui {
namespace {

constexpr int topShade = 255;

/// Viridis, by van der Walt and Smith: equal steps look equal, also in grey and to the colour-blind.
QRgb viridis(int shade) {
    static const auto shades = [] {
        QList<QColor> stops;
        for (const auto& stop :
             QJsonDocument::fromJson(readFile(":/theme/theme.json", 1))["scale"].toArray()) {
            stops.append(QColor(stop.toString()));
        }
        std::array<QRgb, topShade + 1> mixed{};
        for (int i = 0; i <= topShade; ++i) {
            mixed[i] = alongRamp(stops, double(i) / topShade).rgb();
        }
        return mixed;
    }();
    return shades[shade];
}

/// Over a few decades, the powers of ten alone would be too few to read a colour by.
Ticks colourTicks(Range ends, double mostIntervals, TickStyle style) {
    if (style != TickStyle::Decades || ends.length() < 1 || 3 * ends.length() > mostIntervals) {
        return ticksFor(ends, mostIntervals, style);
    }
    Ticks ticks;
    for (int decade = int(std::floor(ends.low)); decade <= ends.high; ++decade) {
        for (const double digit : {1, 2, 5}) {
            if (const double place = decade + std::log10(digit); ends.contains(place)) {
                ticks.marks.push_back({place, typesetNumber(std::pow(10, place), 3)});
            }
        }
    }
    return ticks;
}

} // namespace

std::optional<int> CellAxis::cellHolding(double value) const {
    const double index = count > 1 && centres.length() != 0
                             ? std::round((value - centres.low) / centres.length() * (count - 1))
                             : 0;
    return index >= 0 && index < count ? std::optional(int(index)) : std::nullopt;
}

QRgb ColourMap::colourOf(double value, const Theme& theme) const {
    const double share = (axis.place(value) - axis.range.low) / axis.range.length();
    return std::isnan(value) ? theme[Ink::Faint].rgb()
                             : viridis(share > 0 ? qRound(std::min(share, 1.0) * topShade) : 0);
}

void ColourMap::paint(const PlotCanvas& canvas, const Mapping& mapping) const {
    const QRectF& area = mapping.area;
    QImage layer = canvas.blankLayer(area);
    const auto valuesOfPixel = [&](int x, int y) {
        return mapping.valuesAt(area.topLeft() + QPointF((x + 0.5) * area.width() / layer.width(),
                                                         (y + 0.5) * area.height() / layer.height()));
    };

    std::vector<std::optional<int>> columnAt;
    columnAt.reserve(layer.width());
    for (int x = 0; x < layer.width(); ++x) {
        columnAt.push_back(columns.cellHolding(valuesOfPixel(x, 0).x));
    }
    std::optional<int> rowAbove;
    for (int y = 0; y < layer.height(); ++y) {
        const std::optional<int> row = rows.cellHolding(valuesOfPixel(0, y).y);
        auto* pixels = reinterpret_cast<QRgb*>(layer.scanLine(y));
        if (std::exchange(rowAbove, row) == row && row) {
            std::copy_n(layer.constScanLine(y - 1), layer.bytesPerLine(), layer.scanLine(y));
            continue;
        }
        for (int x = 0; row && x < layer.width(); ++x) {
            if (const std::optional<int> column = columnAt[x]) {
                pixels[x] = x > 0 && columnAt[x - 1] == column ? pixels[x - 1]
                                                               : colourOf(at(*column, *row), canvas.theme);
            }
        }
    }
    canvas.painter.drawImage(area, layer);
}

ColourBar::ColourBar(const PlotCanvas& canvas, const ColourMap& map, double height)
    : canvas_(canvas), axis_(map.axis),
      ticks_(colourTicks(axis_.range, height / (3 * canvas.em), axis_.tickStyle())) {
    if (std::ranges::any_of(map.cells, [](double cell) { return std::isnan(cell); })) {
        absence_ = canvas.elided(map.missingMeans, 8 * canvas.em);
    }
}

double ColourBar::width() const {
    return 2.2 * canvas_.em +
           std::max(ticks_.widestLabel(canvas_.metrics) + 1.8 * canvas_.em, canvas_.widthOf(absence_));
}

void ColourBar::paint(const QRectF& beside) const {
    const double em = canvas_.em;
    const Theme& theme = canvas_.theme;
    QRectF bar = canvas_.snapped(QRectF(beside.right() + em, beside.top(), 1.1 * em, beside.height()));
    const double labels = bar.right() + em / 2;
    if (!absence_.isEmpty()) {
        const QRectF swatch(bar.topLeft(), QSizeF(bar.width(), bar.width()));
        canvas_.painter.fillRect(swatch, theme[Ink::Faint]);
        canvas_.writeFromLeft({labels, swatch.center().y()}, absence_, theme.quiet);
        bar.setTop(swatch.bottom() + em);
    }
    QImage shades(8, topShade + 1, QImage::Format_RGB32);
    for (int y = 0; y <= topShade; ++y) {
        std::fill_n(reinterpret_cast<QRgb*>(shades.scanLine(y)), shades.width(), viridis(topShade - y));
    }
    canvas_.painter.drawImage(bar, shades);
    for (const Tick& tick : ticks_.marks) {
        const double y = bar.bottom() - (tick.place - axis_.range.low) / axis_.range.length() * bar.height();
        canvas_.painter.fillRect(QRectF(bar.right(), canvas_.snapped(y - 0.5), em / 4, canvas_.hairline()),
                                 theme.quiet);
        canvas_.writeFromLeft({labels, y}, tick.label, theme.quiet);
    }
    canvas_.writeUpwards({labels + ticks_.widestLabel(canvas_.metrics) + em, bar.center().y()},
                         canvas_.elided(axis_.title + ticks_.offset, bar.height()), theme.quiet);
}

} // namespace chaoslab::ui
