#pragma once

#include "core/model/picture.hpp"
#include "ui/scene/pixel_painter.hpp"
#include "ui/scene/scene_canvas.hpp"
#include "ui/theme/disc_stamps.hpp"

namespace chaoslab::ui {

/// Paints the copies beside the first, shaded along a ramp. Each is only sketched, with thin lines and
/// stamped discs, since a hundred drawn in full would take a whole frame.
class CopiesPainter {
public:
    void paint(const SceneCanvas& canvas, const System& system, const Track& track, CopyShading shading);

private:
    void sketch(const SceneCanvas& canvas, const Shapes& figure, const QColor& colour, bool withDiscs,
                PixelPainter* pixels);
    void stamp(const SceneCanvas& canvas, Point centre, double radius, const QColor& colour);

    DiscStamps stamps_;
    QImage layer_; ///< for a crowd on the screen
};

} // namespace chaoslab::ui
