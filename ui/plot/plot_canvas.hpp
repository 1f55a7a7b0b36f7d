#pragma once

#include "ui/plot/figure.hpp"
#include "ui/theme/theme.hpp"
#include "ui/type/mixed_text.hpp"

#include <QFontMetricsF>
#include <QPainter>

namespace chaoslab::ui {

/// The application's font, in a size that grows a little with the plot, and is enlarged as far as there is
/// room.
QFont plotFont(QSizeF size, double textScale = 1);

/// What a plot is being drawn on, and how large its type and lines are there.
struct PlotCanvas {
    PlotCanvas(QPainter& target, QSizeF size, Medium kind, const Appearance& appearance);

    /// Like `other`, through another painter of the same scale.
    PlotCanvas(QPainter& target, const PlotCanvas& other);

    QPainter& painter;
    Medium medium;
    const Theme& theme;
    bool onPaper;
    double scale; ///< device pixels in one unit; in a vector drawing, those of a dense layer
    QFont font;
    double em; ///< the size of that
    QFontMetricsF metrics;
    double lineWidth; ///< of a curve
    bool gridded = true;

    // Of the figure that is being painted, if it keeps them.
    FigureLayout* layout = nullptr;
    const PanelPlacement* placement = nullptr;

    /// Begins a figure: its layout is cleared, and told of all that follows.
    void serve(FigureLayout& kept, const std::optional<PanelPlacement>& placed, const FigureSpec& spec);

    /// The same with type of five sixths the size, for footnotes.
    [[nodiscard]] PlotCanvas inSmallPrint() const;

    void record(FigurePart part) const;
    void remark(const Text& words) const;

    /// On paper, a part that does not `fit` is a fault.
    void requireRoom(bool fits, const Text& part) const;

    [[nodiscard]] bool isMeasuring() const { return placement && placement->measuring; }

    /// From one line of text to the next.
    [[nodiscard]] double linePitch() const { return (onPaper ? 1.25 : 1.35) * em; }

    /// A whole number of device pixels, close to one unit.
    [[nodiscard]] double hairline() const { return std::max(1.0, std::floor(scale)) / scale; }

    [[nodiscard]] QColor gridColour() const { return blend(theme.panel, theme[Ink::Faint], 0.65); }

    /// Moved to the nearest edges of device pixels.
    [[nodiscard]] double snapped(double length) const { return std::round(length * scale) / scale; }
    [[nodiscard]] QRectF snapped(const QRectF& rect) const;

    /// Whether this many images of `size` may be cached, and are small enough for it.
    [[nodiscard]] bool mayCache(QSizeF size, std::size_t images) const;

    /// The `scale`, unless an image of `area` would then be too large.
    [[nodiscard]] double layerFineness(const QRectF& area) const;

    /// A transparent image to lay over `area`, fine enough for the medium.
    [[nodiscard]] QImage blankLayer(const QRectF& area) const;

    /// In a vector drawing it has 16 steps of opacity, which no eye can count and which halve its size.
    void drawLayer(const QRectF& area, const QImage& layer) const;

    // Text may hold mathematics.
    [[nodiscard]] double widthOf(const QString& text) const;

    /// On paper nothing is cut short, and neither is mathematics.
    [[nodiscard]] QString elided(const QString& text, double width) const;

    /// One line, centred on a point.
    void write(QPointF centre, const QString& text, const QColor& colour) const;

    /// The same, from the middle of its left edge.
    void writeFromLeft(QPointF left, const QString& text, const QColor& colour) const;

    /// Centred, and reading upwards unless it is very short.
    void writeUpwards(QPointF centre, const QString& text, const QColor& colour) const;

    void dot(QPointF centre, double radius, const QColor& colour) const;
};

} // namespace chaoslab::ui
