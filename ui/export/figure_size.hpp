#pragma once

#include "core/figures/page.hpp"
#include "ui/plot/figure.hpp"

#include <QImage>

namespace chaoslab::ui {

/// The size of an exported figure, and the size at which it is laid out.
struct FigureSize {
    QSize pixels;
    QSizeF layout;
    std::optional<QSizeF> inches; ///< if it is given as a length
    double dpi = pixelsPerInch;
    double margin = 0; ///< in units of the layout, which includes it
    QColor paper;      ///< of that margin

    /// A picture larger than `natural`, the figure's size on a screen, looks the same, only finer. A smaller
    /// one keeps its lettering as long as there is room for it.
    static FigureSize of(QSize pixels, QSize natural);

    [[nodiscard]] QSizeF sizeInInches() const { return inches.value_or(QSizeF(pixels) / pixelsPerInch); }

    /// Over `target` of the painter's own units.
    void paint(QPainter& painter, QSizeF target, Figure& figure, const Recording& recording,
               Medium medium) const;

    /// With `Medium::Vector`, it shows what a vector file would. Throws WorkError if there is not enough
    /// memory.
    [[nodiscard]] QImage image(Figure& figure, const Recording& recording,
                               Medium medium = Medium::Raster) const;
};

/// Throws an InputError that names what did not fit when the figure was last painted.
void checkRoom(const Figure& figure);

} // namespace chaoslab::ui
