#include "core/studies/histogram/sign_changes.hpp"

#include "core/studies/watched_channel.hpp"

namespace chaoslab {
namespace {

/// The value itself; for an angle, one that equals it near 0 and has a zero in every turn.
double signedPart(double value, Unit unit) {
    const std::optional<double> turn = fullTurn(unit);
    return turn ? std::sin(pi * value / *turn) * *turn / pi : value;
}

/// The moment between `time.low` and `time.high` from which the channel has the sign of `side`. The
/// trajectory is left at the former.
double onsetOfSign(Trajectory& trajectory, const ChannelWatch& watch, Range time, double side) {
    trajectory.advanceTo(time.low, watch.cancellation);
    std::unique_ptr<Trajectory> before = trajectory.clone();
    std::vector<double> channels = ownChannels(watch);
    for (int halving = 0; halving < 32; ++halving) {
        std::unique_ptr<Trajectory> probe = before->clone();
        probe->advanceTo(time.middle(), watch.cancellation);
        probe->observe(channels);
        if (side * signedPart(channels[watch.channel], watch.description.channels[watch.channel].unit) > 0) {
            time.high = time.middle();
        } else {
            time.low = time.middle();
            before = std::move(probe);
        }
    }
    return time.middle();
}

} // namespace

void forEachSignChange(Trajectory& trajectory, const ChannelWatch& watch,
                       const std::function<void(double time)>& take) {
    const double threshold = 1e-6 * watch.description.stateSize; // as for the measure `reversals`
    const Unit unit = watch.description.channels[watch.channel].unit;
    const double interval = resolvingInterval(trajectory, watch);
    // A trajectory only goes forward, so a second one follows to look between the samples.
    const std::unique_ptr<Trajectory> follower = trajectory.clone();
    double side = 0, last = 0;
    Range bracket, latest{0, watch.time.low};
    forEachSample(
        trajectory, watch, watch.time, interval, [&](double time, std::span<const double> channels) {
            const double value = signedPart(channels[watch.channel], unit);
            latest = {latest.high, time};
            if (side * value < 0 && !(side * last < 0)) {
                bracket = latest;
            }
            last = value;
            if (std::abs(value) > threshold) {
                if (side * value < 0) {
                    take(watch.system.methods.empty() ? bracket.high
                                                      : onsetOfSign(*follower, watch, bracket, -side));
                }
                side = std::copysign(1.0, value);
            }
            watch.reached(time);
        });
}

std::vector<double> signChangesIn(const MeasuredStretch& stretch, Unit unit, double noise, bool stepwise) {
    const auto& [times, values] = stretch;
    std::vector<double> changes;
    double side = 0;
    // The last time clear of the noise, plus all the time on that side since. However often noise takes the
    // channel to and fro, this is an even-handed estimate of when the truth passed 0.
    double change = 0;
    for (std::size_t row = 0; row < times.size(); ++row) {
        const double value = signedPart(values[row], unit);
        if (side != 0) {
            const double from = side * signedPart(values[row - 1], unit), to = side * value;
            const double size = std::abs(from) + std::abs(to);
            const double share = stepwise   ? (from >= 0 ? 1 : 0)
                                 : size > 0 ? (std::max(from, 0.0) + std::max(to, 0.0)) / size
                                            : 0.5;
            change += share * (times[row] - times[row - 1]);
        }
        if (std::abs(value) > noise) {
            if (side * value < 0) {
                changes.push_back(change);
            }
            side = std::copysign(1.0, value);
            change = times[row];
        }
    }
    return changes;
}

} // namespace chaoslab
