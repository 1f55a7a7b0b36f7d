#pragma once

#include <QPainter>

namespace chaoslab::ui {

/// Clips a painter to a rectangle while it lives, in an SVG too, and then restores the painter.
class Clip {
public:
    Clip(QPainter& painter, const QRectF& area);
    ~Clip();
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;

private:
    QPainter& painter_;
};

/// Qt's SVG has no clipping, so each Clip leaves a mark at its beginning and its end. This makes them real.
QString withClipPaths(QString svg);

} // namespace chaoslab::ui
