#include "ui/plot/plot_canvas.hpp"

#include "ui/theme/paper.hpp"
#include "ui/theme/style.hpp"

#include <QApplication>

namespace chaoslab::ui {

QFont plotFont(QSizeF size, double textScale) {
    const int natural = std::clamp(qRound(9.7 + std::min(size.width() / 1.5, size.height()) / 110), 11, 18);
    const double enlarged = std::min({natural * textScale, size.width() / 15, size.height() / 9.5});
    return withPixelSize(QApplication::font(), std::max<double>(natural, enlarged));
}

PlotCanvas::PlotCanvas(QPainter& target, QSizeF size, Medium kind, const Appearance& appearance)
    : painter(target), medium(kind), theme(appearance.theme), onPaper(appearance.onPaper),
      scale(kind == Medium::Vector ? appearance.layerScale
                                   : std::sqrt(std::abs(target.deviceTransform().determinant()))),
      font(onPaper ? paperFont() : plotFont(size, appearance.textScale)), em(font.pixelSize()), metrics(font),
      lineWidth(onPaper ? em / 8 : plotFont(size).pixelSize() / 7.0 * appearance.lineScale) {}

PlotCanvas::PlotCanvas(QPainter& target, const PlotCanvas& other)
    : painter(target), medium(other.medium), theme(other.theme), onPaper(other.onPaper), scale(other.scale),
      font(other.font), em(other.em), metrics(other.metrics), lineWidth(other.lineWidth),
      gridded(other.gridded) {}

void PlotCanvas::serve(FigureLayout& kept, const std::optional<PanelPlacement>& placed,
                       const FigureSpec& spec) {
    kept = {};
    layout = &kept;
    placement = placed ? &*placed : nullptr;
    gridded = spec.shows(FigureExtra::Grid);
}

PlotCanvas PlotCanvas::inSmallPrint() const {
    PlotCanvas small = *this;
    small.font = withPixelSize(font, em * 5 / 6);
    small.em = small.font.pixelSize();
    small.metrics = QFontMetricsF(small.font);
    return small;
}

void PlotCanvas::record(FigurePart part) const {
    if (layout) {
        layout->parts.push_back(std::move(part));
    }
}

void PlotCanvas::remark(const Text& words) const {
    if (layout && std::ranges::count(layout->remarks, words.str()) == 0) {
        warn(layout->remarks, words);
    }
}

void PlotCanvas::requireRoom(bool fits, const Text& part) const {
    if (layout && onPaper && !fits) {
        layout->faults.push_back(part);
    }
}

QRectF PlotCanvas::snapped(const QRectF& rect) const {
    return {QPointF(snapped(rect.left()), snapped(rect.top())),
            QPointF(snapped(rect.right()), snapped(rect.bottom()))};
}

bool PlotCanvas::mayCache(QSizeF size, std::size_t images) const {
    constexpr double mostPixels = 24e6;
    return medium != Medium::Vector &&
           size.width() * size.height() * scale * scale * double(images) <= mostPixels;
}

double PlotCanvas::layerFineness(const QRectF& area) const {
    constexpr double mostPixels = 36e6; // A4 at 600 dpi
    return std::min(scale, std::sqrt(mostPixels / (area.width() * area.height())));
}

QImage PlotCanvas::blankLayer(const QRectF& area) const {
    const double fineness = layerFineness(area);
    QImage layer((area.size() * fineness).toSize().expandedTo({1, 1}), QImage::Format_ARGB32);
    layer.fill(Qt::transparent);
    return layer;
}

void PlotCanvas::drawLayer(const QRectF& area, const QImage& layer) const {
    painter.drawImage(area, medium == Medium::Vector ? compactLayer(layer) : layer);
}

double PlotCanvas::widthOf(const QString& text) const {
    return text.contains(u'$') ? setText(text, font, {}).width : metrics.horizontalAdvance(text);
}

QString PlotCanvas::elided(const QString& text, double width) const {
    return onPaper || widthOf(text) <= width || hasMathematics(text)
               ? text
               : metrics.elidedText(text, Qt::ElideRight, width);
}

void PlotCanvas::write(QPointF centre, const QString& text, const QColor& colour) const {
    writeFromLeft(centre - QPointF(widthOf(text) / 2, 0), text, colour);
}

void PlotCanvas::writeFromLeft(QPointF left, const QString& text, const QColor& colour) const {
    const QPointF origin = left + QPointF(0, metrics.capHeight() / 2);
    if (text.contains(u'$')) {
        setText(text, font, colour).paintAt(painter, origin, colour);
        return;
    }
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(origin, text);
}

void PlotCanvas::writeUpwards(QPointF centre, const QString& text, const QColor& colour) const {
    painter.save();
    painter.translate(centre);
    painter.rotate(widthOf(text) > 1.3 * em ? -90 : 0); // on its side, a lone z is an N
    write({}, text, colour);
    painter.restore();
}

void PlotCanvas::dot(QPointF centre, double radius, const QColor& colour) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

} // namespace chaoslab::ui
