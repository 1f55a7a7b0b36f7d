#pragma once

#include "core/studies/sweep/sweep_results.hpp"

namespace chaoslab {

/// Tries some cells of a complete sweep beside a shadow run. Returns the earliest time at which one of them
/// ceases to be the exact motion from its start, if its measure looks beyond that.
std::optional<double> exactUntil(const SweepPlan& plan, const SweepResults& results,
                                 Cancellation cancellation);

} // namespace chaoslab
