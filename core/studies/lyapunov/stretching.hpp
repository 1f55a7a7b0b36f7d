#pragma once

#include "core/model/system.hpp"
#include "core/studies/kernels/kernels.hpp"

namespace chaoslab {

/// Follows how small errors grow along a trajectory, in one or more directions.
class Stretching {
public:
    virtual ~Stretching() = default;

    /// Carries on to `time`. Returns, for each direction, the logarithm of the growth since the last call:
    /// −∞ if errors vanish altogether. Throws WorkError if the run diverges.
    virtual std::vector<double> growthUntil(double time, Cancellation cancellation) = 0;
};

/// By tangent vectors that QR decomposition keeps at right angles. `values` give the method.
std::unique_ptr<Stretching> tangentStretching(Linearisation flow, const Values& values,
                                              std::size_t directions);

/// In the fastest direction only, by a second run that is kept close to the first. It holds through events.
std::unique_ptr<Stretching> twinStretching(const System& system, const Values& values);

/// Tangent vectors if the system stays smooth with these values, and otherwise a twin.
std::unique_ptr<Stretching> stretchingOf(const System& system, const Values& values,
                                         std::size_t mostDirections);

} // namespace chaoslab
