#pragma once

#include "core/studies/crossings.hpp"
#include "core/studies/series/measured_record.hpp"

// The times at which a channel changes its sign. An angle does so whenever it passes 0, in any turn. A change
// counts only once the channel is clear of its noise on the other side.

namespace chaoslab {

/// Located to the solver's accuracy. The watch needs its `reached`.
void forEachSignChange(Trajectory& trajectory, const ChannelWatch& watch,
                       const std::function<void(double time)>& take);

/// Interpolated between the rows, unless they are `stepwise`. Nothing within `noise` of 0 has a sign.
std::vector<double> signChangesIn(const MeasuredStretch& stretch, Unit unit, double noise, bool stepwise);

} // namespace chaoslab
