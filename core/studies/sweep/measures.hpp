#pragma once

#include "core/model/system.hpp"
#include "core/studies/study_plot.hpp"

// What the measures are called is in study_choices.hpp, and how they are taken in measuring.hpp.

namespace chaoslab {

/// Whether a case gives any number of points, and not one number.
inline bool findsPoints(MeasureKind kind) {
    return kind == MeasureKind::Peaks || kind == MeasureKind::Strobe;
}

inline bool needsChannel(MeasureKind kind) {
    return kind > MeasureKind::Reversals;
}

inline Unit rateUnit(Unit timeUnit) {
    return timeUnit == Unit::Second ? Unit::PerSecond : Unit::None;
}

/// The measure's name and unit. Its range is left empty.
StudyAxis axisOf(const Description& description, const Measure& measure);

/// What it means that a case has no value: "no flip".
Text absenceOf(MeasureKind kind);

/// A little wider than the values that it holds, and never empty or a single point.
Range withMargin(Range values);

} // namespace chaoslab
