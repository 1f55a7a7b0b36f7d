#pragma once

#include "core/model/description.hpp"

namespace chaoslab {

/// The view of one system, for another. What was the old default becomes the new one, and the rest is kept by
/// name. `lost` gains a few words for each of the user's own choices that had to go.
View carriedView(View view, const Description& from, const Description& to, std::vector<std::string>& lost);

/// Those of the charts that still have a curve.
std::vector<ChartSpec> carriedCharts(const std::vector<ChartSpec>& charts, const Description& from,
                                     const Description& to, std::vector<std::string>& lost);

} // namespace chaoslab
