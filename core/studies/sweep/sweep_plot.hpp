#pragma once

#include "core/studies/sweep/fitted_line.hpp"
#include "core/studies/sweep/sweep_results.hpp"

namespace chaoslab {

/// Whether a sweep of this measure is drawn as a map.
bool isMap(const SweepStudy& sweep, MeasureKind kind);

/// Whether it gives numbers against one key, through which a line can be fitted.
bool suitsALine(const SweepStudy& sweep, MeasureKind kind);

/// A curve, a map, or a cloud of points against the first key.
StudyPlot sweepPlot(const SweepReadings& readings);

/// What the system's theory draws on a map of regimes or exponents.
std::vector<StudyTrace> theoryOnMap(const SweepPlan& plan);

/// Nothing if none is asked for.
std::optional<FittedLine> lineThrough(const SweepReadings& readings);

} // namespace chaoslab
