#include "ui/export/figure_size.hpp"

#include <QPainter>

namespace chaoslab::ui {

int checkedSide(double pixels) {
    if (pixels < 1 || pixels > mostPixelsASide) {
        throw InputError(Text::tr("a picture has from 1 to %1 pixels a side, not %2")
                             .arg(double{mostPixelsASide}, pixels));
    }
    return static_cast<int>(pixels);
}

FigureSize FigureSize::of(QSize pixels, QSize natural) {
    constexpr QSize cramped(480, 360);
    const auto scaleToFit = [&](QSize size) {
        return std::min(pixels.width() / std::max<double>(size.width(), 1),
                        pixels.height() / std::max<double>(size.height(), 1));
    };
    const double scale = std::max(scaleToFit(natural), std::min(1.0, scaleToFit(cramped)));
    // A sliver such as 16384 × 1 is stretched, rather than laid out millions of units wide.
    return {pixels, (QSizeF(pixels) / scale).boundedTo({mostPixelsASide, mostPixelsASide})};
}

void FigureSize::paint(QPainter& painter, Figure& figure, const Recording& recording, Medium medium) const {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::SmoothPixmapTransform);
    painter.scale(pixels.width() / layout.width(), pixels.height() / layout.height());
    figure.paint(painter, layout, recording, medium);
}

QImage FigureSize::image(Figure& figure, const Recording& recording) const {
    QImage drawn(pixels, QImage::Format_RGB32);
    if (drawn.isNull()) {
        throw WorkError(Text::tr("there is not enough memory for a picture of %1 × %2 pixels")
                            .arg(pixels.width(), pixels.height()));
    }
    drawn.fill(Qt::white);
    QPainter painter(&drawn);
    paint(painter, figure, recording, Medium::Raster);
    return drawn;
}

} // namespace chaoslab::ui
