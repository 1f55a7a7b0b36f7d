#pragma once

#include <QImage>

#include <span>

namespace chaoslab::ui {

/// Writes thin lines and small dots straight into the pixels of a layer. They come in thousands, and QPainter
/// takes longer to begin each of them than to fill it.
class PixelPainter {
public:
    /// The layer is premultiplied ARGB, with `density` pixels in one unit.
    PixelPainter(QImage& layer, double density);

    /// Antialiased, and with square caps. It replaces what lies under it, even if its colour is translucent.
    void drawPolyline(std::span<const QPointF> points, double width, QRgb colour);

    /// A premultiplied picture of the layer's density, on whole pixels.
    void stamp(QPointF centre, const QImage& picture);

private:
    /// A border across a line, which gives each pixel near a corner to just one of the two segments.
    struct Cut {
        QPointF point, onward;
    };

    void drawSegment(Cut from, Cut to, QPointF direction, double width, QRgb premultiplied);

    QRgb* pixels_;
    QSize size_;
    double density_;
};

/// Makes it a clear layer of this size, in the memory that it has if that fits.
void clearLayer(QImage& layer, QSizeF size, double density);

} // namespace chaoslab::ui
