#pragma once

#include "ui/plot/legend.hpp"
#include "ui/plot/mapping.hpp"
#include "ui/plot/plot_canvas.hpp"

#include <span>

namespace chaoslab::ui {

/// Cells along one axis that are equal in width as it shows them. The outermost are centred on the ends of
/// `centres`.
struct CellAxis {
    Range centres;
    int count = 0;
    bool logarithmic = false;

    [[nodiscard]] std::optional<int> cellHolding(double value) const;
    [[nodiscard]] double centreOf(int cell) const;
};

/// What the colours of a map mean: a scale of numbers, some named colours, or both.
struct ColourKey {
    std::optional<Axis> scale;
    std::vector<LegendEntry> swatches;
};

/// A value for each cell of a grid, shown as a colour.
struct ColourMap {
    CellAxis columns, rows;
    std::span<const double> cells;       ///< row by row, from the lowest
    Axis axis;                           ///< of the colours
    QString missingMeans;                ///< what a `missing` cell stands for: "no flip"
    std::vector<LegendEntry> categories; ///< if there are any, each cell is an index into them
    std::span<const double> shades;      ///< as in StudyMap
    QString shadeMeans;

    [[nodiscard]] double at(int column, int row) const {
        return cells[std::size_t(row) * columns.count + column];
    }
    [[nodiscard]] QRgb colourOf(double value, const Theme& theme) const;

    /// As pixels, even in a vector drawing.
    void paint(const PlotCanvas& canvas, const Mapping& mapping) const;
};

/// For maps of one quantity on one scale. It names only the colours that occur.
ColourKey keyOf(std::span<const ColourMap> maps, const Theme& theme);

/// A key, laid out to stand to the right of its map.
class ColourBar {
public:
    /// Swatches are counted and not named where they would make it larger than `most`.
    ColourBar(const PlotCanvas& canvas, const ColourKey& key, QSizeF most);

    [[nodiscard]] double width() const;
    [[nodiscard]] double listHeight() const;
    void paint(const QRectF& beside) const;

private:
    [[nodiscard]] TextBlock title() const;
    void paintScale(const QRectF& bar) const;

    const PlotCanvas& canvas_;
    std::optional<Axis> scale_;
    Ticks ticks_;
    std::vector<LegendEntry> swatches_;
    double height_;
    std::size_t rows_;
    std::size_t columns_ = 1;
    double columnWidth_ = 0;
};

} // namespace chaoslab::ui
