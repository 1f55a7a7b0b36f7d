#include "ui/theme/disc_stamps.hpp"

#include <QPainter>

namespace chaoslab::ui {

void DiscStamps::paint(QPainter& painter, Medium medium, double density, QPointF centre, double radius,
                       const QColor& colour) {
    const auto drawDisc = [&](QPainter& target, QPointF at, double size) {
        target.setPen(Qt::NoPen);
        target.setBrush(colour);
        target.drawEllipse(at, size, size);
    };
    if (medium == Medium::Vector || density < 1 || radius * density > 40) {
        drawDisc(painter, centre, radius);
        return;
    }
    if (density != density_ || stamps_.size() > 2000) {
        density_ = density;
        stamps_.clear();
    }
    const int quarters = qRound(4 * radius * density);
    QImage& image = stamps_[{colour.rgb(), quarters}];
    if (image.isNull()) {
        const int side = quarters / 2 + 2;
        image = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter once(&image);
        once.setRenderHint(QPainter::Antialiasing);
        drawDisc(once, QPointF(side, side) / 2, quarters / 4.0);
        once.end();
        image.setDevicePixelRatio(density);
    }
    const double half = image.width() / density / 2;
    painter.drawImage(centre - QPointF(half, half), image);
}

} // namespace chaoslab::ui
