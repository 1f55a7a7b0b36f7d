#pragma once

#include "core/model/picture.hpp"
#include "ui/scene/scene_canvas.hpp"

namespace chaoslab::ui {

/// The arcs and arrows of a picture's symbols, and each symbol where it is clearest of the lines and of the
/// others. `taken` has the boxes of other words.
void paintSymbols(const SceneCanvas& canvas, const Picture& picture, const QRectF& area,
                  std::span<const QRectF> taken);

/// Just what the picture shows as it now stands, with room for its symbols.
Box closeBounds(const Picture& picture);

} // namespace chaoslab::ui
