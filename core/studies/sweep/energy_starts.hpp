#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// The State keys of a start on the system's `EnergySurface`, drawn at random with `number` as the seed.
/// Starts are even in Liouville's measure, which the motion preserves and no choice of coordinates changes.
/// Throws InputError for an energy that the surface does not have, or a typed one that it cannot cover
/// evenly.
Values startAtEnergy(const System& system, const Values& values, double energy, std::size_t number);

} // namespace chaoslab
