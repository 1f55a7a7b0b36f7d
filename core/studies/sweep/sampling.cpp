#include "core/studies/sweep/sampling.hpp"

#include <cmath>

namespace chaoslab {

void forEachSample(Trajectory& trajectory, const ChannelWatch& watch, Range time, double interval,
                   const TakeSample& take) {
    std::vector<double> channels = ownChannels(watch);
    double now = -infinity;
    for (std::int64_t taken = 0; now < time.high; ++taken) {
        now = std::min(time.low + static_cast<double>(taken) * interval, time.high);
        watch.cancellation.check();
        trajectory.advanceTo(now, watch.cancellation);
        trajectory.observe(channels);
        take(now, channels);
    }
}

void forEachStrobe(Trajectory& trajectory, const ChannelWatch& watch, double period,
                   const TakeOrbitPoint& take) {
    constexpr double rounding = 1e-9; // of a period: a flash at either end counts
    if (!(period > 0) || !std::isfinite(period)) {
        return;
    }
    std::vector<double> channels = ownChannels(watch);
    for (auto flash = static_cast<std::int64_t>(std::ceil(watch.time.low / period - rounding));
         static_cast<double>(flash) <= watch.time.high / period + rounding; ++flash) {
        const double time = std::clamp(static_cast<double>(flash) * period, watch.time.low, watch.time.high);
        watch.cancellation.check();
        trajectory.advanceTo(time, watch.cancellation);
        trajectory.observe(channels);
        if (!take({time, channels})) {
            return;
        }
    }
}

} // namespace chaoslab
