#pragma once

#include "core/model/trajectory.hpp"
#include "core/solvers/perturbation_tracker.hpp"

// The wheel, stepped as its angle, its rate and three sums over its buckets. Its motion is that of the whole
// wheel but for rounding.

namespace chaoslab::wheel {

/// False under a spray that can fill a bucket, for a stiff wheel, and for any method but Taylor's.
bool isReducible(const Values& values);

/// An edit may change its state, but not its parameters.
std::unique_ptr<Trajectory> startReduced(const Values& values);

/// In the fastest direction only, by a tangent vector that is carried across edges and brims.
std::unique_ptr<PerturbationTracker> trackReduced(const Values& values);

} // namespace chaoslab::wheel
