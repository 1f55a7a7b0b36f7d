#pragma once

#include "ui/theme/figure.hpp"
#include "ui/theme/theme.hpp"

namespace chaoslab::ui {

/// The scene of whatever recording it is given, with its clock, trail and gauges.
std::unique_ptr<Figure> makeSceneFigure(const Appearance& appearance);

} // namespace chaoslab::ui
