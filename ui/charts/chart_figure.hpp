#pragma once

#include "ui/plot/figure.hpp"
#include "ui/theme/theme.hpp"

namespace chaoslab::ui {

/// A chart that stands alone, with its title, legend and the time. It needs no widget and no display, but
/// Qt Charts needs a QApplication, and must be painted on that thread.
std::unique_ptr<Figure> makeChartFigure(const ChartSpec& spec, const Appearance& appearance);

/// The chart's own title, or one made from its channels.
QString ownChartTitle(const ChartSpec& spec, const Description& description);

/// The same, or the one of its figure, as plain text.
QString chartTitle(const ChartSpec& spec, const Description& description);

} // namespace chaoslab::ui
