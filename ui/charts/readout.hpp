#pragma once

#include "ui/charts/chart.hpp"

namespace chaoslab::ui {

/// A moment that the pointer has picked on a chart.
struct Pick {
    double time = 0;
    std::optional<std::size_t> curve; ///< nothing on a time chart, where it holds for every curve
};

/// On a time chart, the sample time under the pointer. On any other, the nearest drawn point, if one is near.
std::optional<Pick> pickOnChart(const Chart& chart, const Plot& plot, QPointF pointer);

/// The time, then each value that is shown at it: "θ₁ = 12.5°". Empty if the moment is not in the past.
std::vector<LegendEntry> readoutLines(const Chart& chart, const Plot& plot, const Pick& pick);

/// Marks the picked points, and lists their values in a card beside the pointer, within `room`.
void paintReadout(const ChartCanvas& canvas, const QRectF& room, const Chart& chart, const Plot& plot,
                  const Pick& pick, QPointF pointer);

/// The card alone.
void paintReadoutCard(const ChartCanvas& canvas, const QRectF& room, std::vector<LegendEntry> lines,
                      QPointF pointer);

/// "θ₁ = 12.5°".
QString readoutEquation(const QString& symbol, double value, Unit unit, int digits);

/// Enough to tell neighbouring pixels apart, however far an axis of this range is zoomed.
int readoutDigits(double value, Range range, bool logarithmic);

} // namespace chaoslab::ui
