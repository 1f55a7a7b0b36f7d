#pragma once

#include <functional>
#include <optional>
#include <span>

namespace chaoslab {

struct Event {
    double elapsed; ///< since the start of the step
    double beyond;  ///< a little later, when the guard is surely below zero
    std::size_t guard;
};

/// Writes the value of every guard at a time within the step.
using GuardsAt = std::function<void(double elapsed, std::span<double> guards)>;

/// The first time within a step at which a guard falls below zero, even if it is back above by the end. The
/// time returned is the last at which it is not yet below. A guard that starts below zero, as rounding may
/// leave it after an event, counts from there. No guard may turn more than once within `longestPiece`:
/// a longer step is searched piece by piece.
std::optional<Event> firstEvent(const GuardsAt& guardsAt, std::size_t guardCount, double stepLength,
                                double longestPiece);

} // namespace chaoslab
