#pragma once

#include "core/model/description.hpp"
#include "core/run/measurement.hpp"

namespace chaoslab {

/// The State keys that a measurement's first rows give: those that were measured, and the rates of measured
/// positions. Each is within its key's limits.
Values startingState(const Description& description, const Measurement& measurement);

/// The State key that is the rate of change of `position`, or null. Positions and rates pair off in the
/// order in which they are described: the second key in rad goes with the second in rad/s.
const Key* rateOf(const Description& description, const Key& position);

} // namespace chaoslab
