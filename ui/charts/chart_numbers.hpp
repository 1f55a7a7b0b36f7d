#pragma once

#include "ui/charts/drawing/chart_content.hpp"

namespace chaoslab::ui {

/// The time and each channel of each run between two times, and then what was measured of them.
FigureNumbers chartNumbers(const ChartContent& content, const Recording& recording, Range times,
                           AngleUnit angles);

} // namespace chaoslab::ui
