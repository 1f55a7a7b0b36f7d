#pragma once

#include "core/model/system.hpp"

#include <functional>

// The moments at which a channel passes a value or peaks, along one trajectory.

namespace chaoslab {

/// Which channel to watch, and when.
struct ChannelWatch {
    const System& system;
    const Description& description;
    std::size_t channel = 0;
    Range time; ///< the trajectory must not be past its start, and is left at its end
    Cancellation cancellation;
    std::function<void(double time)> reached; ///< told now and then how far the watch has come; may be empty
};

struct OrbitPoint {
    double time = 0;
    std::span<const double> channels; ///< all of them, valid during the call only

    /// The channel jumped over the value, at an impact or a map's tick. This is the state just after.
    bool leap = false;
};

/// Returns whether to go on.
using TakeOrbitPoint = std::function<bool(const OrbitPoint&)>;

/// Each time the channel passes `value`, in order, located to the solver's accuracy. An angle passes it once
/// in every turn. A start on the value is no crossing, nor is rest on it. Throws what `Trajectory::advanceTo`
/// throws.
void forEachCrossing(Trajectory& trajectory, const ChannelWatch& watch, double value, Crossing direction,
                     const TakeOrbitPoint& take);

/// Each local maximum of the channel, in order. Its height has the solver's accuracy, and its time half as
/// many digits. A plateau counts once, and noise not at all. Throws what `Trajectory::advanceTo` throws.
void forEachPeak(Trajectory& trajectory, const ChannelWatch& watch, const TakeOrbitPoint& take);

/// Likewise each local minimum.
void forEachTrough(Trajectory& trajectory, const ChannelWatch& watch, const TakeOrbitPoint& take);

/// The description's sample interval, or a fraction of it if the channel swings too fast for that. Advances
/// the trajectory to the start of the watch.
double resolvingInterval(Trajectory& trajectory, const ChannelWatch& watch);

} // namespace chaoslab
