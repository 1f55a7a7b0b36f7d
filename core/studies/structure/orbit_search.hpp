#pragma once

#include "core/studies/structure/cycle.hpp"
#include "core/studies/structure/equilibrium_search.hpp"
#include "core/tasks/background_task.hpp"

namespace chaoslab::structure {

struct OrbitSearch {
    std::optional<Lap> orbit; ///< of its least period
    double foundAfter = 0;    ///< how long the run had gone on when it came near; 0 if it was near the start
    bool periodDiffers = false; ///< from the one that was asked for
    Text whyNone;
    Path run; ///< the first stretch that was searched
};

/// The periodic orbit near the start, stable or not. If there is none, one that the run comes near later.
OrbitSearch findOrbit(const Dynamics& dynamics, std::optional<double> period, const TaskContext& context);

/// The stable orbit on which a run settles. With `driven`, its period is a multiple of the drive's even if
/// that has no strength with these values.
OrbitSearch findAttractingOrbit(const Dynamics& dynamics, Vector start, bool driven, Effort effort,
                                Cancellation cancellation);

/// Closes a guess by Levenberg and Marquardt's method. Where orbits come in families, it moves no further
/// than it must, and keeps any energy. Nothing if it does not converge, or shrinks to a point.
std::optional<Lap> closedOrbit(const Dynamics& dynamics, const Cycle& guess, Cancellation cancellation);

/// The state at a time of the system's own run, as the values from which it goes on. Under a drive the time
/// is that of the next whole period. Throws WorkError if the run diverges.
Values valuesAfter(const Dynamics& dynamics, double time, const TaskContext& context);

} // namespace chaoslab::structure
