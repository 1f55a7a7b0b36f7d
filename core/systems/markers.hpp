#pragma once

namespace chaoslab {

struct MeasurementAids;

// Each has a file NAME_markers.cpp.
const MeasurementAids& ballMeasurementAids();
const MeasurementAids& doublePendulumMeasurementAids();
const MeasurementAids& drivenPendulumMeasurementAids();
const MeasurementAids& waterWheelMeasurementAids();

} // namespace chaoslab
