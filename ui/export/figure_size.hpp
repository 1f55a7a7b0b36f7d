#pragma once

#include "ui/theme/figure.hpp"

#include <QImage>

namespace chaoslab::ui {

inline constexpr int mostPixelsASide = 16'384;

/// A width or a height. Throws an InputError that names the limit.
int checkedSide(double pixels);

/// The size of an exported figure, and the size at which it is laid out.
struct FigureSize {
    QSize pixels;
    QSizeF layout;

    /// A picture larger than `natural`, the figure's size on a screen, looks the same, only finer. A smaller
    /// one keeps its lettering as long as there is room for it.
    static FigureSize of(QSize pixels, QSize natural);

    /// `painter` must be in pixels.
    void paint(QPainter& painter, Figure& figure, const Recording& recording, Medium medium) const;

    /// Throws WorkError if there is not enough memory.
    [[nodiscard]] QImage image(Figure& figure, const Recording& recording) const;
};

} // namespace chaoslab::ui
