#pragma once

#include "ui/scene/scene_canvas.hpp"

namespace chaoslab::ui {

/// The colour of a measurement in the scene and in its legend.
QColor measuredColour(const Theme& theme);

/// Under the model: a mark at each place where a tracer was seen, if those places were measured.
void paintMeasuredMarks(const SceneCanvas& canvas, const Recording& recording);

/// Over the model, which would otherwise hide it after a good fit: the real thing at this moment.
void paintMeasuredGhost(const SceneCanvas& canvas, const Recording& recording);

} // namespace chaoslab::ui
