#include "ui/scene/pixel_painter.hpp"

#include "core/math/geometry.hpp"
#include "tests/support/suite.hpp"

#include <QPainter>

namespace chaoslab::test {

/// What is written straight into a layer must look as QPainter would draw it.
class PixelPainterTest : public QObject {
    Q_OBJECT

    static QImage clearedLayer(double density) {
        QImage layer;
        ui::clearLayer(layer, {60, 50}, density);
        return layer;
    }

    /// Of any channel of any pixel.
    static int largestDifference(const QImage& a, const QImage& b) {
        int largest = 0;
        for (qsizetype i = 0; i < a.sizeInBytes(); ++i) {
            largest = std::max(largest, std::abs(a.constBits()[i] - b.constBits()[i]));
        }
        return largest;
    }

private slots:
    /// It leaves by every edge of the layer, and its ends lie outside.
    void aCurveHasNoSeams() {
        QPolygonF ring;
        for (int i = 0; i <= 60; ++i) {
            ring << QPointF(30 + 34 * std::cos(i * pi / 30), 25 + 28 * std::sin(i * pi / 30));
        }
        const QColor colour(200, 40, 90, 180);
        for (const double density : {1.0, 2.0}) {
            QImage ours = clearedLayer(density), qts = clearedLayer(density);
            ui::PixelPainter(ours, density).drawPolyline({ring.constData(), 61}, 2.6, colour.rgba());
            QPainter painter(&qts);
            painter.scale(density, density);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(colour, 2.6));
            painter.drawPolyline(ring);
            QVERIFY(largestDifference(ours, qts) <= 36); // QPainter covers the inside of a corner twice
        }
    }

    void stampsBlendAndAreClipped() {
        QImage picture(5, 5, QImage::Format_ARGB32_Premultiplied);
        picture.fill(QColor(10, 200, 90, 100));
        QImage ours = clearedLayer(1), qts = clearedLayer(1);
        QPainter painter(&qts);
        for (const QPointF centre :
             {QPointF(0.2, 1.3), {59.4, 49.9}, {20.3, 20.7}, {22.1, 21.2}, {-3e4, 9}}) {
            ui::PixelPainter(ours, 1).stamp(centre, picture);
            painter.drawImage(centre - QPointF(2.5, 2.5), picture);
        }
        ui::PixelPainter(ours, 1).stamp({missing, 3}, picture);
        QVERIFY(largestDifference(ours, qts) <= 1);
    }
};

CHAOSLAB_SUITE(PixelPainterTest)

} // namespace chaoslab::test

#include "pixel_painter_test.moc"
