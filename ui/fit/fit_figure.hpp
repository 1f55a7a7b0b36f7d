#pragma once

#include "core/figures/figure_subject.hpp"
#include "core/fit/fit.hpp"
#include "ui/plot/figure.hpp"
#include "ui/theme/theme.hpp"

namespace chaoslab::ui {

/// On a screen.
inline constexpr QSize fitFigureSize{854, 480};

/// The fitted values, the model over the measurement, the residuals under that, and the fit's remarks.
/// `fitted` has the fit's values and the figure's specification. It is to be painted at the end of the
/// measurement.
std::unique_ptr<Figure> makeFitFigure(const FitResult& result, const Scenario& fitted,
                                      const Appearance& appearance);

/// That of its upper plot, which the specification is for.
FigureSubject fitSubject(const std::vector<std::string>& channels, const Scenario& scenario);

} // namespace chaoslab::ui
