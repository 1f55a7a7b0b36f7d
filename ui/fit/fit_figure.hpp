#pragma once

#include "core/fit/fit.hpp"
#include "ui/theme/figure.hpp"
#include "ui/theme/theme.hpp"

namespace chaoslab::ui {

/// The model over the measurement, the residuals under that, and the fitted values at the foot. It is to be
/// painted from the fitted scenario, at the end of its measurement.
std::unique_ptr<Figure> makeFitFigure(const FitResult& result, const Appearance& appearance);

} // namespace chaoslab::ui
