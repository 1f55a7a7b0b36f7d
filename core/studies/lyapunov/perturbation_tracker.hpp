#pragma once

#include "core/model/system.hpp"
#include "core/solvers/kernels/kernels.hpp"
#include "core/solvers/perturbation_tracker.hpp"

namespace chaoslab {

/// In the fastest direction only, by a second run that is kept close to the first. It holds through events.
std::unique_ptr<PerturbationTracker> makeTwinTracker(const System& system, const Values& values);

/// The system's own, if it has one for these values. Or else by tangent vectors that QR decomposition keeps
/// at right angles, if the system stays smooth, and otherwise by a twin.
std::unique_ptr<PerturbationTracker> makePerturbationTracker(const System& system, const Values& values,
                                                             std::size_t mostDirections);

/// As `Growth::parts`, but a motion without losses is never divided: its chaos can only pause.
RunPhases phasesOf(const System& system, const Values& values, const Growth& growth);

} // namespace chaoslab
