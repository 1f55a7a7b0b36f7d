#include "ui/theme/disc_stamps.hpp"

#include <QPainter>

namespace chaoslab::ui {
namespace {

void drawPlainDisc(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

} // namespace

void DiscStamps::paint(QPainter& painter, Medium medium, double density, QPointF centre, double radius,
                       const QColor& colour) {
    if (medium == Medium::Vector || density < 1 || radius * density > 40) {
        drawPlainDisc(painter, centre, radius, colour);
        return;
    }
    const QImage& image = pictureOf(density, radius, colour);
    const double half = image.width() / density / 2;
    painter.drawImage(centre - QPointF(half, half), image);
}

const QImage& DiscStamps::pictureOf(double density, double radius, const QColor& colour) {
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
        drawPlainDisc(once, QPointF(side, side) / 2, quarters / 4.0, colour);
        once.end();
        image.setDevicePixelRatio(density);
    }
    return image;
}

} // namespace chaoslab::ui
