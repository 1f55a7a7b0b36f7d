#pragma once

#include "ui/plot/figure.hpp"
#include "ui/scene/viewport.hpp"
#include "ui/theme/theme.hpp"

#include <functional>

namespace chaoslab::ui {

/// Paints over a scene of this size, on the window's thread.
using SceneOverlay = std::function<void(QPainter&, QSizeF, const Viewport&, const Recording&)>;

/// The scene of whatever recording it is given, with the words, symbols and gauges that `spec` asks for.
std::unique_ptr<Figure> makeSceneFigure(const Appearance& appearance, const FigureSpec& spec = {},
                                        const SceneOverlay& overlay = {});

} // namespace chaoslab::ui
