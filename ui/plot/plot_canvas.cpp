#include "ui/plot/plot_canvas.hpp"

#include "ui/theme/style.hpp"

#include <QApplication>

namespace chaoslab::ui {

QFont plotFont(QSizeF size, double textScale) {
    const int natural = std::clamp(qRound(9.7 + std::min(size.width() / 1.5, size.height()) / 110), 11, 18);
    const double enlarged = std::min({natural * textScale, size.width() / 15, size.height() / 9.5});
    return withPixelSize(QApplication::font(), std::max<double>(natural, enlarged));
}

PlotCanvas::PlotCanvas(QPainter& target, QSizeF size, Medium kind, const Appearance& appearance)
    : painter(target), medium(kind), theme(appearance.theme),
      scale(kind == Medium::Vector ? 1 : std::sqrt(std::abs(target.deviceTransform().determinant()))),
      font(plotFont(size, appearance.textScale)), em(font.pixelSize()), metrics(font),
      lineWidth(plotFont(size).pixelSize() / 7.0 * appearance.lineScale) {}

PlotCanvas::PlotCanvas(QPainter& target, const PlotCanvas& other)
    : painter(target), medium(other.medium), theme(other.theme), scale(other.scale), font(other.font),
      em(other.em), metrics(other.metrics), lineWidth(other.lineWidth) {}

QRectF PlotCanvas::snapped(const QRectF& rect) const {
    return {QPointF(snapped(rect.left()), snapped(rect.top())),
            QPointF(snapped(rect.right()), snapped(rect.bottom()))};
}

bool PlotCanvas::mayCache(QSizeF size, std::size_t images) const {
    constexpr double mostPixels = 24e6;
    return medium != Medium::Vector &&
           size.width() * size.height() * scale * scale * double(images) <= mostPixels;
}

QImage PlotCanvas::blankLayer(const QRectF& area) const {
    constexpr double mostPixels = 16e6;
    const double fineness = std::min(medium == Medium::Vector ? 2.5 : scale,
                                     std::sqrt(mostPixels / (area.width() * area.height())));
    QImage layer((area.size() * fineness).toSize().expandedTo({1, 1}), QImage::Format_ARGB32);
    layer.fill(Qt::transparent);
    return layer;
}

QString PlotCanvas::elided(const QString& text, double width) const {
    return widthOf(text) <= width ? text : metrics.elidedText(text, Qt::ElideRight, width);
}

void PlotCanvas::write(QPointF centre, const QString& text, const QColor& colour) const {
    writeFromLeft(centre - QPointF(widthOf(text) / 2, 0), text, colour);
}

void PlotCanvas::writeFromLeft(QPointF left, const QString& text, const QColor& colour) const {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(left + QPointF(0, metrics.capHeight() / 2), text);
}

void PlotCanvas::writeUpwards(QPointF centre, const QString& text, const QColor& colour) const {
    painter.save();
    painter.translate(centre);
    painter.rotate(text.size() > 2 ? -90 : 0); // on its side, a lone z is an N
    write({}, text, colour);
    painter.restore();
}

double PlotCanvas::writeTitle(const QRectF& room, const QString& title, const QString& clock) const {
    // As wide as if every digit were a zero, so that it holds still in an animation.
    QString widest = clock;
    std::ranges::replace_if(
        widest, [](QChar c) { return c.isDigit(); }, QChar('0'));
    const double clockLeft = room.right() - (clock.isEmpty() ? 0 : em + widthOf(widest));
    writeFromLeft({clockLeft, room.top() + em}, clock, theme.quiet);

    const QFont bold = demiBold(withPixelSize(font, 1.15 * em));
    painter.setFont(bold);
    painter.setPen(theme.text);
    painter.drawText(QPointF(room.left() + em / 2, room.top() + 1.37 * em),
                     QFontMetricsF(bold).elidedText(title, Qt::ElideRight, clockLeft - room.left() - em));
    return 2 * em;
}

void PlotCanvas::dot(QPointF centre, double radius, const QColor& colour) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

} // namespace chaoslab::ui
