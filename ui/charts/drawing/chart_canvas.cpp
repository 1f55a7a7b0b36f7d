#include "ui/charts/drawing/chart_canvas.hpp"

#include <QApplication>

namespace chaoslab::ui {

QFont chartFont(QSizeF size, double textScale) {
    const int natural = std::clamp(qRound(9.7 + std::min(size.width() / 1.5, size.height()) / 110), 11, 18);
    const double enlarged = std::min({natural * textScale, size.width() / 15, size.height() / 9.5});
    QFont font = QApplication::font();
    font.setPixelSize(std::max(natural, qRound(enlarged)));
    return font;
}

ChartCanvas::ChartCanvas(QPainter& target, QSizeF size, Medium kind, const Appearance& appearance)
    : painter(target), medium(kind), theme(appearance.theme),
      scale(kind == Medium::Vector ? 1 : std::sqrt(std::abs(target.deviceTransform().determinant()))),
      font(chartFont(size, appearance.textScale)), em(font.pixelSize()), metrics(font),
      curveWidth(chartFont(size).pixelSize() / 7.0 * appearance.lineScale) {}

ChartCanvas::ChartCanvas(QPainter& target, const ChartCanvas& other)
    : painter(target), medium(other.medium), theme(other.theme), scale(other.scale), font(other.font),
      em(other.em), metrics(other.metrics), curveWidth(other.curveWidth) {}

QRectF ChartCanvas::snapped(const QRectF& rect) const {
    return {QPointF(snapped(rect.left()), snapped(rect.top())),
            QPointF(snapped(rect.right()), snapped(rect.bottom()))};
}

bool ChartCanvas::mayCache(QSizeF size, std::size_t images) const {
    constexpr double mostPixels = 24e6;
    return medium != Medium::Vector &&
           size.width() * size.height() * scale * scale * double(images) <= mostPixels;
}

QString ChartCanvas::elided(const QString& text, double width) const {
    return widthOf(text) <= width ? text : metrics.elidedText(text, Qt::ElideRight, width);
}

void ChartCanvas::write(QPointF centre, const QString& text, const QColor& colour) const {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(centre + QPointF(-widthOf(text) / 2, metrics.capHeight() / 2), text);
}

void ChartCanvas::writeUpwards(QPointF centre, const QString& text, const QColor& colour) const {
    painter.save();
    painter.translate(centre);
    painter.rotate(text.size() > 2 ? -90 : 0); // on its side, a lone z is an N
    write({}, text, colour);
    painter.restore();
}

void ChartCanvas::dot(QPointF centre, double radius, const QColor& colour) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

} // namespace chaoslab::ui
