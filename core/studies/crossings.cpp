#include "core/studies/crossings.hpp"

#include "core/solvers/noise.hpp"

#include <boost/math/tools/minima.hpp>
#include <boost/math/tools/toms748_solve.hpp>

namespace chaoslab {
namespace {

/// A trajectory only goes forward, so each sample keeps a copy from which to look again at what follows. A
/// copy costs more than a sample, and few samples are looked at again, so several share one.
struct Sample {
    double time = 0;
    double value = missing;
    std::shared_ptr<const Trajectory> copy;
    bool ownsCopy = true; ///< if not, the copy is of an earlier time
};

class Sampler {
public:
    Sampler(Trajectory& trajectory, const ChannelWatch& watch)
        : trajectory_(trajectory), watch_(watch), interval_(resolvingInterval(trajectory, watch)),
          channels_(watch.description.channels.size() - 1) {
        channels_.push_back(missing); // the separation, which one copy does not have
    }

    [[nodiscard]] bool continuous() const { return !watch_.system.methods.empty(); }

    /// Nothing once the end of the watch has been sampled.
    std::optional<Sample> next() {
        if (ended_) {
            return std::nullopt;
        }
        const double due = watch_.time.low + static_cast<double>(taken_) * interval_;
        const double time = std::min(due, watch_.time.high);
        ended_ = time == watch_.time.high;
        watch_.cancellation.check();
        trajectory_.advanceTo(time, watch_.cancellation);
        if (watch_.reached && (++sinceReport_ == 0 || ended_)) {
            watch_.reached(time);
        }
        constexpr std::int64_t samplesSharingACopy = 16;
        const bool copies = taken_++ % samplesSharingACopy == 0;
        if (copies) {
            latestCopy_ = trajectory_.clone();
        }
        return Sample{time, valueOf(trajectory_), latestCopy_, copies};
    }

    Sample after(const Sample& earlier, double time) {
        std::unique_ptr<Trajectory> copy = earlier.copy->clone();
        copy->advanceTo(time, watch_.cancellation);
        const double value = valueOf(*copy);
        return {time, value, std::move(copy)};
    }

    OrbitPoint pointAt(const Sample& sample, bool leap = false) {
        valueOf(*withOwnCopy(sample).copy);
        return {sample.time, channels_, leap};
    }

    /// The highest (`sign` 1) or lowest (−1) point between two samples, given one that beats both.
    Sample extreme(const Sample& first, const Sample& middle, const Sample& to, double sign) {
        const Sample from = withOwnCopy(first);
        Sample best = after(from, middle.time);
        Sample behind = from; // the latest point known to lie before the extreme
        const auto depth = [&](double fraction) {
            const double time = std::max(std::lerp(from.time, to.time, fraction), from.time);
            Sample probe = after(time >= best.time ? best : time >= behind.time ? behind : from, time);
            const double result = -sign * probe.value;
            if (result < -sign * best.value) {
                std::swap(best, probe);
            }
            if (probe.time < best.time && probe.time > behind.time) {
                behind = probe;
            }
            return result;
        };
        if (continuous()) {
            std::uintmax_t iterations = 60;
            boost::math::tools::brent_find_minima(depth, 0.0, 1.0, 22, iterations);
        }
        return best;
    }

    /// The crossing of `level`, which lies between the values of two samples.
    OrbitPoint through(double level, Sample from, Sample to) {
        const double scale = std::max({1.0, std::abs(from.value), std::abs(to.value)});
        const double travel = std::abs(to.value - from.value);
        if (!continuous()) {
            return pointAt(to, true);
        }
        from = withOwnCopy(from);
        const bool startsBelow = from.value < level;
        const auto excess = [&](double time) {
            Sample probe = after(from, std::max(time, from.time));
            const double result = probe.value - level;
            ((result < 0) == startsBelow ? from : to) = std::move(probe);
            return result;
        };
        if (from.time < to.time) {
            std::uintmax_t iterations = 200;
            const auto adjacent = [](double a, double b) { return std::nextafter(a, b) == b; };
            const double begin = from.time, end = to.time; // `excess` moves both samples
            const double atBegin = from.value - level, atEnd = to.value - level;
            boost::math::tools::toms748_solve(excess, begin, end, atBegin, atEnd, adjacent, iterations);
        }
        const Sample& nearer = std::abs(from.value - level) < std::abs(to.value - level) ? from : to;
        const double gap = std::abs(to.value - from.value);
        const bool exact = nearer.value == level && gap > 0 && to.time > std::nextafter(from.time, infinity);
        const bool leap = !exact && gap > 1e-4 * travel + 1e-12 * scale;
        return pointAt(leap ? to : nearer, leap);
    }

private:
    Sample withOwnCopy(const Sample& sample) { return sample.ownsCopy ? sample : after(sample, sample.time); }

    double valueOf(const Trajectory& trajectory) {
        trajectory.observe(std::span(channels_).first(channels_.size() - 1));
        return channels_[watch_.channel];
    }

    Trajectory& trajectory_;
    const ChannelWatch& watch_;
    double interval_;
    std::vector<double> channels_;
    std::shared_ptr<const Trajectory> latestCopy_;
    std::int64_t taken_ = 0;
    std::uint8_t sinceReport_ = 0; ///< wraps round
    bool ended_ = false;
};

/// The value to be crossed, repeated in every turn if it is an angle. Level n is the floor of band n.
struct CrossingLevels {
    double value;
    std::optional<double> turn;

    [[nodiscard]] double level(std::int64_t n) const {
        return value + static_cast<double>(n) * turn.value_or(0);
    }

    [[nodiscard]] std::int64_t bandOf(double x) const {
        const std::int64_t nearest = turn ? std::llround((x - value) / *turn) : 0;
        return x >= level(nearest) ? nearest : nearest - 1;
    }
};

/// The turning point near `middle`, if the channel may have reached another band there and come back.
std::optional<Sample> grazeNear(Sampler& sampler, const CrossingLevels& levels, const Sample& before,
                                const Sample& middle, const Sample& after) {
    const double rise = middle.value - before.value;
    const double fall = middle.value - after.value;
    // A parabola overshoots its middle sample by an eighth of this at most, and a kink by no more than it.
    if (!(rise * fall > 0) || levels.bandOf(middle.value + rise + fall) == levels.bandOf(middle.value)) {
        return std::nullopt;
    }
    return sampler.extreme(before, middle, after, rise > 0 ? 1 : -1);
}

/// The peaks of the channel times `sign`.
void forEachExtreme(Trajectory& trajectory, const ChannelWatch& watch, double sign,
                    const TakeOrbitPoint& take) {
    Sampler sampler(trajectory, watch);
    Sample last = sampler.next().value();
    double lowest = sign * last.value; // since the latest peak
    std::optional<Sample> foot,
        top;                      // the highest sample since then, if clear of the noise, and the one before
    std::optional<Sample> beyond; // the first that is lower again
    while (std::optional<Sample> sample = sampler.next()) {
        const double value = sign * sample->value;
        if (value > (top ? sign * top->value : lowest + noiseAround(lowest, watch.description.stateSize))) {
            foot = std::move(last);
            top = sample;
            beyond.reset();
        } else if (!top) {
            lowest = std::fmin(lowest, value);
        } else if (value < sign * top->value) {
            if (!beyond) {
                beyond = sample;
            }
            if (value < sign * top->value - noiseAround(value, watch.description.stateSize)) {
                if (!take(sampler.pointAt(sampler.extreme(*foot, *top, *beyond, sign)))) {
                    return;
                }
                top.reset();
                lowest = value;
            }
        }
        last = std::move(*sample);
    }
}

} // namespace

double resolvingInterval(Trajectory& trajectory, const ChannelWatch& watch) {
    trajectory.advanceTo(watch.time.low, watch.cancellation);
    double interval = watch.description.sampleInterval;
    std::vector<double> channels(watch.description.channels.size(), missing);
    for (int round = 0; round < 10 && !watch.system.methods.empty(); ++round, interval /= 2) {
        const std::unique_ptr<Trajectory> scout = trajectory.clone();
        std::array<double, 24> values{};
        for (std::size_t i = 0; i < values.size(); ++i) {
            // No round frequency is a multiple of this spacing's, so none can hide behind it.
            const double elapsed = static_cast<double>(i) * interval * std::numbers::egamma;
            scout->advanceTo(std::min(watch.time.low + elapsed, watch.time.high), watch.cancellation);
            scout->observe(std::span(channels).first(channels.size() - 1));
            values[i] = channels[watch.channel];
        }
        int turns = 0;
        for (std::size_t i = 2; i < values.size(); ++i) {
            const double noise = noiseAround(values[i], watch.description.stateSize);
            turns += (values[i] - values[i - 1]) * (values[i - 1] - values[i - 2]) < -noise * noise ? 1 : 0;
        }
        if (turns <= 2) { // about nine samples or more in a swing
            break;
        }
    }
    return interval;
}

void forEachCrossing(Trajectory& trajectory, const ChannelWatch& watch, double value, Crossing direction,
                     const TakeOrbitPoint& take) {
    Sampler sampler(trajectory, watch);
    const CrossingLevels levels{value, fullTurn(watch.description.channels[watch.channel].unit)};
    const auto search = [&](const Sample& from, const Sample& to) {
        const bool rising = to.value > from.value;
        // A channel at rest on the value passes it again and again, by the solver's error alone.
        const bool moves =
            std::abs(to.value - from.value) > noiseAround(to.value, watch.description.stateSize) / 100;
        if (!moves || direction == (rising ? Crossing::Down : Crossing::Up)) {
            return true;
        }
        const std::int64_t last = levels.bandOf(to.value);
        for (std::int64_t band = levels.bandOf(from.value); band != last; band += rising ? 1 : -1) {
            const double level = levels.level(rising ? band + 1 : band);
            const bool startsOnIt = from.time == watch.time.low && from.value == level;
            if (!startsOnIt && !take(sampler.through(level, from, to))) {
                return false;
            }
        }
        return true;
    };

    // The search lags one sample behind, so that a turning point can take that sample's place.
    Sample before = sampler.next().value();
    std::optional<Sample> middle = sampler.next();
    while (middle) {
        std::optional<Sample> after = sampler.next();
        if (auto graze = after ? grazeNear(sampler, levels, before, *middle, *after) : std::nullopt) {
            middle = std::move(graze);
        }
        if (!search(before, *middle)) {
            return;
        }
        before = *std::exchange(middle, std::move(after));
    }
}

void forEachPeak(Trajectory& trajectory, const ChannelWatch& watch, const TakeOrbitPoint& take) {
    forEachExtreme(trajectory, watch, 1, take);
}

void forEachTrough(Trajectory& trajectory, const ChannelWatch& watch, const TakeOrbitPoint& take) {
    forEachExtreme(trajectory, watch, -1, take);
}

} // namespace chaoslab
