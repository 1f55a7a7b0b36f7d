#pragma once

#include "ui/theme/figure.hpp"
#include "ui/theme/theme.hpp"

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
    double scale; ///< device pixels in one unit
    QFont font;
    double em; ///< the size of that
    QFontMetricsF metrics;
    double lineWidth; ///< of a curve

    /// From one line of text to the next.
    [[nodiscard]] double linePitch() const { return 1.35 * em; }

    /// A whole number of device pixels, close to one unit.
    [[nodiscard]] double hairline() const { return std::max(1.0, std::floor(scale)) / scale; }

    [[nodiscard]] QColor gridColour() const { return blend(theme.panel, theme[Ink::Faint], 0.65); }

    /// Moved to the nearest edges of device pixels.
    [[nodiscard]] double snapped(double length) const { return std::round(length * scale) / scale; }
    [[nodiscard]] QRectF snapped(const QRectF& rect) const;

    /// Whether this many images of `size` may be cached, and are small enough for it.
    [[nodiscard]] bool mayCache(QSizeF size, std::size_t images) const;

    /// A transparent image to lay over `area`, fine enough for the medium.
    [[nodiscard]] QImage blankLayer(const QRectF& area) const;

    [[nodiscard]] double widthOf(const QString& text) const { return metrics.horizontalAdvance(text); }
    [[nodiscard]] QString elided(const QString& text, double width) const;

    /// One line of plain text, centred on a point.
    void write(QPointF centre, const QString& text, const QColor& colour) const;

    /// The same, from the middle of its left edge.
    void writeFromLeft(QPointF left, const QString& text, const QColor& colour) const;

    /// Centred, and reading upwards unless it is very short.
    void writeUpwards(QPointF centre, const QString& text, const QColor& colour) const;

    /// A plot's title at the top of `room`, and at the far end `clock`, which may be empty. Returns the
    /// height taken.
    double writeTitle(const QRectF& room, const QString& title, const QString& clock = {}) const;

    void dot(QPointF centre, double radius, const QColor& colour) const;
};

} // namespace chaoslab::ui
