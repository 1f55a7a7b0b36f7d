#pragma once

#include "ui/plot/mapping.hpp"
#include "ui/plot/plot_canvas.hpp"

#include <span>

namespace chaoslab::ui {

/// Equal cells along one axis. The outermost are centred on the ends of `centres`.
struct CellAxis {
    Range centres;
    int count = 0;

    [[nodiscard]] std::optional<int> cellHolding(double value) const;
    [[nodiscard]] double centreOf(int cell) const {
        return std::lerp(centres.low, centres.high, cell / std::max(1.0, count - 1.0));
    }
};

/// A value for each cell of a grid, shown as a colour.
struct ColourMap {
    CellAxis columns, rows;
    std::span<const double> cells; ///< row by row, from the lowest
    Axis axis;                     ///< of the colours
    QString missingMeans;          ///< what a `missing` cell stands for: "no flip"

    [[nodiscard]] double at(int column, int row) const {
        return cells[std::size_t(row) * columns.count + column];
    }
    [[nodiscard]] QRgb colourOf(double value, const Theme& theme) const;

    /// As pixels, even in a vector drawing.
    void paint(const PlotCanvas& canvas, const Mapping& mapping) const;
};

/// A map's scale, which stands to the right of it.
class ColourBar {
public:
    ColourBar(const PlotCanvas& canvas, const ColourMap& map, double height);

    [[nodiscard]] double width() const;
    void paint(const QRectF& beside) const;

private:
    const PlotCanvas& canvas_;
    const Axis& axis_;
    Ticks ticks_;
    QString absence_;
};

} // namespace chaoslab::ui
