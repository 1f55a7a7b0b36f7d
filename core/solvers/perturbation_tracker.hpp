#pragma once

#include "core/model/cancellation.hpp"

#include <optional>
#include <vector>

namespace chaoslab {

/// Follows how small errors grow along a run, in one or more directions. Under an adaptive method that is
/// the very run that the scene shows, unless the system has a quicker one.
class PerturbationTracker {
public:
    virtual ~PerturbationTracker() = default;

    /// Carries on to `time`. Returns, for each direction, the logarithm of the growth since the last call:
    /// −∞ if errors vanish altogether. Throws WorkError if the run diverges.
    virtual std::vector<double> growthUntil(double time, Cancellation cancellation) = 0;

    /// How fast the state has lately been changing.
    [[nodiscard]] virtual double speed() const = 0;

    /// As a Trajectory's.
    [[nodiscard]] virtual std::optional<double> stiffSince() const = 0;

    /// Whether it has given up the last directions, as it must when a large system turns stiff.
    [[nodiscard]] virtual bool hasDroppedDirections() const { return false; }
};

} // namespace chaoslab
