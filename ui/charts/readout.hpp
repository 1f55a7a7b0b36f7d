#pragma once

#include "ui/charts/chart.hpp"

namespace chaoslab::ui {

/// A moment that the pointer has picked on a chart.
struct Pick {
    double time = 0;
    std::optional<std::size_t> curve; ///< nothing on a time chart, where it holds for every curve
};

/// On a time chart, the sample time under the pointer. On any other, the nearest drawn point, if one is near.
std::optional<Pick> pickOnChart(const Chart& chart, const ChartContent& content, QPointF pointer);

/// The time, then each value that is shown at it: "θ₁ = 12.5°". Empty if the moment is not in the past.
std::vector<LegendEntry> readoutLines(const Chart& chart, const ChartContent& content, const Pick& pick);

/// Marks the picked points, and lists their values in a card beside the pointer, within `room`.
void paintReadout(const PlotCanvas& canvas, const QRectF& room, const Chart& chart,
                  const ChartContent& content, const Pick& pick, QPointF pointer);

} // namespace chaoslab::ui
