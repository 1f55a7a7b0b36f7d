#pragma once

#include "ui/theme/figure.hpp"
#include "ui/theme/theme.hpp"

class QWidget;

namespace chaoslab::ui {

/// As `makeSceneFigure`, with the ruler, protractor and stopwatch that lie on `scene`.
std::unique_ptr<Figure> makeInstrumentedScene(const QWidget& scene, const Appearance& appearance);

} // namespace chaoslab::ui
