#pragma once

#include "ui/theme/figure.hpp"
#include "ui/theme/theme.hpp"

#include <QFontMetricsF>
#include <QPainter>

namespace chaoslab::ui {

/// The application's font, in a size that grows a little with the chart, and is enlarged as far as there is
/// room.
QFont chartFont(QSizeF size, double textScale = 1);

/// What a chart is being drawn on, and how large its type and lines are there.
struct ChartCanvas {
    ChartCanvas(QPainter& target, QSizeF size, Medium kind, const Appearance& appearance);

    /// Like `other`, through another painter of the same scale.
    ChartCanvas(QPainter& target, const ChartCanvas& other);

    QPainter& painter;
    Medium medium;
    const Theme& theme;
    double scale; ///< device pixels in one unit
    QFont font;
    double em; ///< the size of that
    QFontMetricsF metrics;
    double curveWidth;

    [[nodiscard]] double lineWidth() const { return curveWidth; }
    /// A whole number of device pixels, close to one unit.
    [[nodiscard]] double hairline() const { return std::max(1.0, std::floor(scale)) / scale; }

    [[nodiscard]] QColor gridColour() const { return blend(theme.panel, theme[Ink::Faint], 0.65); }

    /// Moved to the nearest edges of device pixels.
    [[nodiscard]] double snapped(double length) const { return std::round(length * scale) / scale; }
    [[nodiscard]] QRectF snapped(const QRectF& rect) const;

    /// Whether this many images of `size` may be cached, and are small enough for it.
    [[nodiscard]] bool mayCache(QSizeF size, std::size_t images) const;

    [[nodiscard]] double widthOf(const QString& text) const { return metrics.horizontalAdvance(text); }
    [[nodiscard]] QString elided(const QString& text, double width) const;

    /// One line of plain text, centred on a point.
    void write(QPointF centre, const QString& text, const QColor& colour) const;

    /// The same, reading upwards unless it is very short.
    void writeUpwards(QPointF centre, const QString& text, const QColor& colour) const;

    void dot(QPointF centre, double radius, const QColor& colour) const;
};

} // namespace chaoslab::ui
