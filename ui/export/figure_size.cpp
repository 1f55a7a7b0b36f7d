#include "ui/export/figure_size.hpp"

#include <QPainter>

namespace chaoslab::ui {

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

void FigureSize::paint(QPainter& painter, QSizeF target, Figure& figure, const Recording& recording,
                       Medium medium) const {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::SmoothPixmapTransform);
    painter.scale(target.width() / layout.width(), target.height() / layout.height());
    if (margin > 0) {
        painter.fillRect(QRectF({}, layout), paper);
        painter.translate(margin, margin);
    }
    figure.paint(painter, (layout - 2 * QSizeF(margin, margin)).expandedTo({1e-3, 1e-3}), recording, medium);
}

QImage FigureSize::image(Figure& figure, const Recording& recording, Medium medium) const {
    QImage drawn(pixels, QImage::Format_RGB32);
    if (drawn.isNull()) {
        throw WorkError(Text::tr("there is not enough memory for a picture of %1 × %2 pixels")
                            .arg(pixels.width(), pixels.height()));
    }
    drawn.fill(Qt::white);
    QPainter painter(&drawn);
    paint(painter, pixels, figure, recording, medium);
    return drawn;
}

void checkRoom(const Figure& figure) {
    if (const std::vector<Text>& faults = figure.layout().faults; !faults.empty()) {
        const std::optional<Text>& crowd = figure.layout().crowdedBy;
        throw InputError(
            Text::tr("at this size the figure has no room for %1. Make it larger, or its type smaller")
                .arg(crowd ? Text::tr("%1 beside %2").arg(faults.front(), *crowd) : faults.front()));
    }
}

} // namespace chaoslab::ui
