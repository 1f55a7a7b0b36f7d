#include "core/studies/sweep/channel_measures.hpp"

#include "core/solvers/kernels/kernels.hpp"
#include "core/studies/uncertainty.hpp"
#include "core/studies/watched_channel.hpp"

namespace chaoslab {
namespace {

/// Of the values at both ends, and at the peaks or the troughs between.
Range rangeWith(decltype(forEachPeak) forEachTurn, Trajectory& trajectory, const ChannelWatch& watch) {
    Range values;
    values.include(valueAt(trajectory, watch, watch.time.low));
    forEachTurn(trajectory, watch, [&](const OrbitPoint& turn) {
        values.include(turn.channels[watch.channel]);
        return true;
    });
    values.include(valueAt(trajectory, watch, watch.time.high));
    return values;
}

} // namespace

double valueAt(Trajectory& trajectory, const ChannelWatch& watch, double time) {
    double value = missing;
    forEachSample(trajectory, watch, {time, time}, 1, [&](double /*time*/, std::span<const double> channels) {
        value = channels[watch.channel];
    });
    return value;
}

double flipTime(Trajectory& trajectory, const ChannelWatch& watch) {
    const double step = watch.description.sampleInterval / 2;
    std::vector<double> channels = ownChannels(watch);
    const auto widestAngleAt = [&](double time) {
        trajectory.advanceTo(time, watch.cancellation);
        trajectory.observe(channels);
        double widest = 0;
        for (const std::size_t angle : watch.system.studyAids->kernels->flipAngles) {
            widest = std::max(widest, std::abs(channels[angle]));
        }
        return widest;
    };
    double after = widestAngleAt(0);
    for (std::int64_t taken = 0; static_cast<double>(taken) * step < watch.time.high; ++taken) {
        const double time = static_cast<double>(taken + 1) * step;
        const double before = std::exchange(after, widestAngleAt(time));
        if (std::max(before, after) > pi) {
            const double flip = flipWithin(time, step, before, after);
            return flip <= watch.time.high ? flip : missing;
        }
    }
    return missing;
}

double reversals(Trajectory& trajectory, const ChannelWatch& watch) {
    const double threshold = 1e-6 * watch.description.stateSize; // or something at rest would count noise
    double count = 0, direction = 0;
    forEachSample(trajectory, watch, watch.time, resolvingInterval(trajectory, watch),
                  [&](double /*time*/, std::span<const double> channels) {
                      if (const double rate = channels[watch.channel]; std::abs(rate) > threshold) {
                          count += rate * direction < 0 ? 1 : 0;
                          direction = rate;
                      }
                  });
    return count;
}

/// By the trapezoidal rule, but a map holds each value until its next tick.
CellReading mean(Trajectory& trajectory, const ChannelWatch& watch) {
    const bool holds = watch.system.methods.empty();
    const double interval = resolvingInterval(trajectory, watch);
    double area = 0;
    Point last{watch.time.low, valueAt(trajectory, watch, watch.time.low)};
    // Some hundreds of points tell the uncertainty.
    const auto stride = static_cast<std::int64_t>(std::ceil(watch.time.length() / interval / 1000));
    std::vector<Point> integral{{last.x, 0}};
    std::int64_t taken = 0;
    const auto add = [&](double time, std::span<const double> channels) {
        const Point sample{time, channels[watch.channel]};
        area += (sample.x - last.x) * (holds ? last.y : (sample.y + last.y) / 2);
        last = sample;
        if (time > integral.back().x && (++taken >= stride || time == watch.time.high)) {
            integral.push_back({time, area});
            taken = 0;
        }
    };
    const double firstTick = std::min(std::ceil(watch.time.low / interval) * interval, watch.time.high);
    forEachSample(trajectory, watch, {holds ? std::max(firstTick, last.x) : last.x, watch.time.high},
                  interval, add);
    CellReading reading = readingOf(area / watch.time.length());
    reading.uncertainty = uncertaintyOfMean(integral);
    return reading;
}

double maximum(Trajectory& trajectory, const ChannelWatch& watch) {
    return rangeWith(forEachPeak, trajectory, watch).high;
}

double minimum(Trajectory& trajectory, const ChannelWatch& watch) {
    return rangeWith(forEachTrough, trajectory, watch).low;
}

double amplitude(Trajectory& trajectory, const ChannelWatch& watch) {
    trajectory.advanceTo(watch.time.low, watch.cancellation);
    const double least = minimum(*trajectory.clone(), watch);
    return (maximum(trajectory, watch) - least) / 2;
}

} // namespace chaoslab
