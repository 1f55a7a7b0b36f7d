#pragma once

#include "ui/theme/medium.hpp"

#include <QHash>
#include <QImage>

namespace chaoslab::ui {

/// Paints many small discs quickly, by copying a picture of each colour and size.
class DiscStamps {
public:
    /// `density` is the device pixels in one unit.
    void paint(QPainter& painter, Medium medium, double density, QPointF centre, double radius,
               const QColor& colour);

    /// What `paint` copies. It holds until the next call.
    const QImage& pictureOf(double density, double radius, const QColor& colour);

private:
    QHash<std::pair<QRgb, int>, QImage> stamps_; ///< by colour, and radius in quarters of a device pixel
    double density_ = 1;
};

} // namespace chaoslab::ui
