// A run that has come close to a stable equilibrium ends there. Telling so costs far less than a survey.
#pragma once

#include "core/studies/sweep/measures.hpp"

namespace chaoslab {

/// Whether `readCapture` can judge this system: a smooth flow that does not read the time.
bool mayBeCaptured(const System& system, const Values& values);

/// The attractor's traits, if a stable equilibrium holds the run at the end of the watch. If the watch begins
/// at t = 0, the reading also says how long the run stayed away from it.
std::optional<CellReading> readCapture(Trajectory& run, const ChannelWatch& watch, const Values& values);

} // namespace chaoslab
