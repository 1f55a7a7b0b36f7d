#pragma once

#include "ui/charts/drawing/chart_content.hpp"

namespace chaoslab::ui {

/// The samples on which cursors A and B stand.
using CursorSamples = std::array<SampleIndex, 2>;

/// Whether a curve has been drawn at this sample.
bool hasReached(const Curve& curve, SampleIndex sample);

/// Whether an angle is drawn at the two samples less different numbers of turns. Both must have been reached.
bool wrapsBetween(const Curve& curve, CursorSamples samples);

/// The curves of the main run.
std::vector<Curve> mainCurves(const ChartContent& content);

/// The times, then for each curve the differences from A to B and the slope of the line between them. Angles
/// count their whole turns. On a log scale the slope is that of the natural logarithm: a rate of growth.
QStringList cursorLines(const ChartContent& content, CursorSamples samples);

/// The nearest local maximum of the upright value strictly beyond `from`, going one way (+1 or −1).
std::optional<SampleIndex> nextPeak(const Curve& curve, SampleIndex from, int direction);

/// As many of those lines as leave a chart its room.
QString cursorCaption(const QStringList& lines);

} // namespace chaoslab::ui
