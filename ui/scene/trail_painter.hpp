#pragma once

#include "ui/scene/scene_canvas.hpp"
#include "ui/scene/tracer_reader.hpp"

#include <QImage>

namespace chaoslab::ui {

/// Everything about a trail but its samples.
struct TrailStyle {
    TracerReader tracer;
    QList<QColor> ramp; ///< from the left of the picture to its right
    double length;      ///< s
    Stroke stroke;
    double width; ///< pixels
    Viewport viewport;

    bool operator==(const TrailStyle&) const = default;
};

/// Paints one tracer's trail by way of a layer. A short one is drawn afresh in every frame. To a long one
/// only new samples are added; if it fades, a second layer is drawn over several frames to replace it.
class TrailPainter {
public:
    /// Returns false if it needs more frames to finish. `share` is its part of a frame's time for trails.
    bool paint(const SceneCanvas& canvas, const Track& track, const TrailStyle& style, double share);

private:
    struct Layer {
        QImage image;
        double density = 1; ///< not the image's own pixel ratio, which Qt ignores below 1
        SampleIndex first = 0;
        SampleIndex end = 0;
        double fadedAt = 0; ///< the time from which ages were counted
    };

    static void startLayer(std::optional<Layer>& layer, const SceneCanvas& canvas, SampleIndex first,
                           double time);
    void extend(Layer& layer, const Track& track, SampleIndex most) const;
    void dropStaleLayers(const SceneCanvas& canvas, const Track& track, const TrailStyle& style,
                         SampleIndex first);

    std::optional<TrailStyle> style_;
    std::uint64_t revision_ = 0;
    std::optional<Layer> shown_;
    std::optional<Layer> next_;
};

} // namespace chaoslab::ui
