#include "ui/plot/colour_map.hpp"

#include "ui/plot/axis_lettering.hpp"
#include "ui/plot/palette.hpp"

namespace chaoslab::ui {

namespace {

QColor missingColour(const Theme& theme) {
    return theme.monochrome ? theme.panel : theme[Ink::Faint];
}

/// Lighter than the colour itself at 0, and nearly black at 1.
QRgb shadedColour(const QColor& colour, double shade) {
    constexpr double plain = 0.35;
    return (shade < plain
                ? blend(colour, Qt::white, 0.75 * std::pow(1 - shade / plain, 1.5))
                : blend(colour, QColor(12, 8, 32), 0.85 * std::pow((shade - plain) / (1 - plain), 1.3)))
        .rgb();
}

} // namespace

std::optional<int> CellAxis::cellHolding(double value) const {
    const double share = logarithmic ? std::log(value / centres.low) / std::log(centres.high / centres.low)
                                     : (value - centres.low) / centres.length();
    const double index = count > 1 && centres.length() != 0 ? std::round(share * (count - 1)) : 0;
    return index >= 0 && index < count ? std::optional(int(index)) : std::nullopt;
}

double CellAxis::centreOf(int cell) const {
    const double share = cell / std::max(1.0, count - 1.0);
    return logarithmic && share < 1 ? centres.low * std::pow(centres.high / centres.low, share)
                                    : std::lerp(centres.low, centres.high, share);
}

QRgb ColourMap::colourOf(double value, const Theme& theme) const {
    if (std::isnan(value)) {
        return missingColour(theme).rgb();
    }
    return categories.empty() ? scaleColour((axis.place(value) - axis.range.low) / axis.range.length(), theme)
                              : categories.at(std::size_t(value)).colour.rgb();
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
    const bool hatched = canvas.theme.monochrome && !categories.empty();
    std::optional<int> rowAbove;
    for (int y = 0; y < layer.height(); ++y) {
        const std::optional<int> row = rows.cellHolding(valuesOfPixel(0, y).y);
        auto* pixels = reinterpret_cast<QRgb*>(layer.scanLine(y));
        if (std::exchange(rowAbove, row) == row && row && !hatched) {
            std::copy_n(layer.constScanLine(y - 1), layer.bytesPerLine(), layer.scanLine(y));
            continue;
        }
        for (int x = 0; row && x < layer.width(); ++x) {
            const std::optional<int> column = columnAt[x];
            if (column && hatched && !std::isnan(at(*column, *row))) {
                pixels[x] = hatchedGrey(categories.at(std::size_t(at(*column, *row))).pattern.marker - 1,
                                        QPointF(x, y) / canvas.scale);
            } else if (column && x > 0 && columnAt[x - 1] == column) {
                pixels[x] = pixels[x - 1];
            } else if (column) {
                const std::size_t cell = std::size_t(*row) * columns.count + *column;
                const QRgb colour = colourOf(cells[cell], canvas.theme);
                pixels[x] =
                    shades.empty() || std::isnan(cells[cell]) ? colour : shadedColour(colour, shades[cell]);
            }
        }
    }
    canvas.drawLayer(area, layer);
}

ColourKey keyOf(std::span<const ColourMap> maps, const Theme& theme) {
    std::vector<std::pair<std::size_t, LegendEntry>> occurring;
    for (const ColourMap& map : maps) {
        std::vector<LegendEntry> entries = map.categories;
        entries.push_back({map.missingMeans, missingColour(theme), Qt::NoPen, TraceStyle::Bars});
        std::vector<char> occurs(entries.size());
        for (const double cell : map.cells) {
            if (std::isnan(cell)) {
                occurs.back() = 1;
            } else if (!map.categories.empty()) {
                occurs.at(std::size_t(cell)) = 1;
            }
        }
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (occurs[i] && !entries[i].label.isEmpty()) {
                occurring.emplace_back(i < map.categories.size() ? i : SIZE_MAX, entries[i]);
            }
        }
    }
    std::ranges::stable_sort(occurring, {}, [](const auto& each) { return each.first; });
    ColourKey key;
    for (const auto& [place, entry] : occurring) {
        if (std::ranges::count(key.swatches, entry) == 0) {
            key.swatches.push_back(entry);
        }
    }
    if (!maps.front().shadeMeans.isEmpty() && !theme.monochrome) {
        key.swatches.push_back(
            {maps.front().shadeMeans, shadedColour(Qt::gray, 0.9), Qt::NoPen, TraceStyle::Bars});
    }
    if (maps.front().categories.empty()) {
        key.scale = maps.front().axis;
    }
    return key;
}

ColourBar::ColourBar(const PlotCanvas& canvas, const ColourKey& key, QSizeF most)
    : canvas_(canvas), scale_(key.scale), swatches_(key.swatches), height_(most.height()),
      rows_(std::size_t(std::max(1.0, most.height() / canvas.linePitch()))) {
    const double em = canvas.em;
    if (scale_) {
        ticks_ =
            ticksFor(scale_->range, most.height() / ((canvas.onPaper ? 1.7 : 3) * em), scale_->tickStyle());
        columnWidth_ = ticks_.widestLabel(canvas.metrics) + (canvas.onPaper ? 1.6 : 2.75) * em +
                       uprightDepth(canvas, title());
    }
    for (LegendEntry& swatch : swatches_) {
        swatch.label = canvas.elided(swatch.label, std::clamp(most.width() - 2.2 * em, 5 * em, 16 * em));
        columnWidth_ = std::max(columnWidth_, canvas.widthOf(swatch.label) + 2.2 * em);
    }
    while (rows_ * columns_ < swatches_.size() && double(columns_ + 1) * columnWidth_ <= most.width()) {
        ++columns_;
    }
    if (const std::size_t places = rows_ * columns_; swatches_.size() > places) {
        swatches_[places - 1] = {'+' + QString::number(swatches_.size() - places + 1)};
        swatches_.resize(places);
    }
}

TextBlock ColourBar::title() const {
    return axisTitle(canvas_, *scale_, ticks_.offset,
                     canvas_.onPaper ? height_ + 1.5 * canvas_.em
                                     : height_ - double(swatches_.size()) * 2.1 * canvas_.em);
}

double ColourBar::width() const {
    return double(columns_) * columnWidth_;
}

double ColourBar::listHeight() const {
    return double(std::min(rows_, swatches_.size())) * canvas_.linePitch();
}

void ColourBar::paint(const QRectF& beside) const {
    const double em = canvas_.em;
    QRectF bar = canvas_.snapped(QRectF(beside.right() + (canvas_.onPaper ? 0.6 : 1) * em, beside.top(),
                                        (canvas_.onPaper ? 0.75 : 1.1) * em, beside.height()));
    for (std::size_t i = 0; i < swatches_.size(); ++i) {
        const std::size_t column = i / rows_, row = i % rows_;
        const QPointF offset(double(column) * columnWidth_, double(row) * canvas_.linePitch());
        const QRectF swatch = canvas_.snapped(QRectF(bar.topLeft() + offset, QSizeF(1.1 * em, 1.1 * em)));
        if (swatches_[i].colour.isValid()) {
            paintSwatch(canvas_, swatch, swatches_[i]);
        }
        canvas_.writeFromLeft({swatch.right() + 0.4 * em, swatch.center().y()}, swatches_[i].label,
                              scale_ ? canvas_.theme.quiet : canvas_.theme.text);
    }
    if (scale_) {
        paintScale(bar.adjusted(0, canvas_.snapped(double(swatches_.size()) * 2.1 * em), 0, 0));
    }
}

void ColourBar::paintScale(const QRectF& bar) const {
    const double em = canvas_.em;
    const QColor& ink = canvas_.onPaper ? canvas_.theme.text : canvas_.theme.quiet;
    const double labels = bar.right() + em / 2;
    QImage shades(8, 256, QImage::Format_RGB32);
    for (int y = 0; y < shades.height(); ++y) {
        std::fill_n(reinterpret_cast<QRgb*>(shades.scanLine(y)), shades.width(),
                    scaleColour(1 - y / (shades.height() - 1.0), canvas_.theme));
    }
    canvas_.painter.drawImage(bar, shades);
    if (canvas_.onPaper) {
        canvas_.painter.setPen(QPen(ink, em / 24));
        canvas_.painter.setBrush(Qt::NoBrush);
        canvas_.painter.drawRect(bar);
    }
    const Range range = scale_->range;
    for (const Tick& tick : ticks_.marks) {
        const double y = bar.bottom() - (tick.place - range.low) / range.length() * bar.height();
        canvas_.painter.fillRect(
            QRectF(bar.right(), canvas_.snapped(y - 0.4), em / 4, canvas_.onPaper ? 0.8 : canvas_.hairline()),
            ink);
        canvas_.writeFromLeft({labels, y}, tick.label, ink);
    }
    const double left = labels + ticks_.widestLabel(canvas_.metrics) + (canvas_.onPaper ? 0.2 : 0.38) * em;
    paintUprightTitle(canvas_, title(), left,
                      bar.adjusted(0, -em / 2, 0, std::max(0.0, height_ - bar.height()) + 1.5 * em), bar);
    if (scale_->editable) {
        canvas_.record({FigurePart::Kind::Axis,
                        2,
                        {bar.topLeft(), QPointF(left + uprightDepth(canvas_, title()), bar.bottom())},
                        scale_->ownTitle});
    }
}

} // namespace chaoslab::ui
