#include "core/studies/sweep/measuring.hpp"

#include "core/studies/lyapunov/stretching.hpp"
#include "core/studies/study_aids.hpp"
#include "core/studies/sweep/measures.hpp"
#include "core/studies/sweep/period.hpp"
#include "core/studies/sweep/sampling.hpp"

namespace chaoslab {
namespace measuring {
namespace {

Reading readingOf(std::optional<double> number) {
    if (number && std::isfinite(*number)) {
        return {{*number}};
    }
    return {.diverged = !number};
}

double valueAt(Trajectory& trajectory, const Watch& watch, double time) {
    double value = missing;
    forEachSample(trajectory, watch, {time, time}, 1, [&](double /*time*/, std::span<const double> channels) {
        value = channels[watch.channel];
    });
    return value;
}

double flipTime(Trajectory& trajectory, const Watch& watch) {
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

double reversals(Trajectory& trajectory, const Watch& watch) {
    constexpr double threshold = 1e-6; // or something at rest would count noise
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

/// By the trapezoidal rule.
double mean(Trajectory& trajectory, const Watch& watch) {
    double area = 0;
    std::optional<Point> last;
    forEachSample(trajectory, watch, watch.time, resolvingInterval(trajectory, watch),
                  [&](double time, std::span<const double> channels) {
                      const Point sample{time, channels[watch.channel]};
                      area += last ? (sample.x - last->x) * (sample.y + last->y) / 2 : 0;
                      last = sample;
                  });
    return area / watch.time.length();
}

/// It lies at a peak, or at either end.
double maximum(Trajectory& trajectory, const Watch& watch) {
    Range values;
    values.include(valueAt(trajectory, watch, watch.time.low));
    forEachPeak(trajectory, watch, [&](const Passage& peak) {
        values.include(peak.channels[watch.channel]);
        return true;
    });
    values.include(valueAt(trajectory, watch, watch.time.high));
    return values.high;
}

/// Returns whether there is room for more.
bool keepPoint(const Measuring& measuring, double value, Reading& reading) {
    reading.cutShort = reading.values.size() == measuring.mostPoints;
    if (!reading.cutShort && std::isfinite(value)) {
        reading.values.push_back(value);
    }
    return !reading.cutShort;
}

Reading pointsOf(const Measuring& measuring, Trajectory& trajectory, const Watch& watch,
                 const Values& values) {
    Reading reading;
    const auto keep = [&](const Passage& passage) {
        return keepPoint(measuring, passage.channels[watch.channel], reading);
    };
    if (measuring.measure.kind == MeasureKind::Peaks) {
        forEachPeak(trajectory, watch, keep);
    } else {
        forEachStrobe(trajectory, watch, watch.system.studyAids->drivePeriod(values), keep);
    }
    return reading;
}

Reading readAlong(const Measuring& measuring, Trajectory& trajectory, const Watch& watch,
                  const Values& values) {
    switch (measuring.measure.kind) {
    case MeasureKind::FlipTime:
        return readingOf(flipTime(trajectory, watch));
    case MeasureKind::Reversals:
        return readingOf(reversals(trajectory, watch));
    case MeasureKind::Period:
        return readingOf(settledPeriod(trajectory, watch, values));
    case MeasureKind::Max:
        return readingOf(maximum(trajectory, watch));
    case MeasureKind::Mean:
        return readingOf(mean(trajectory, watch));
    case MeasureKind::Final:
        return readingOf(valueAt(trajectory, watch, watch.time.high));
    default:
        return pointsOf(measuring, trajectory, watch, values);
    }
}

double largestExponent(const Watch& watch, const Values& values) {
    const auto stretching = stretchingOf(watch.system, values, 1);
    stretching->growthUntil(watch.time.low, watch.cancellation);
    return stretching->growthUntil(watch.time.high, watch.cancellation).front() / watch.time.length();
}

template <class Read>
Reading unlessDiverged(const Read& read) {
    try {
        return read();
    } catch (const WorkError&) {
        return {.diverged = true};
    }
}

Reading readAlone(const Measuring& measuring, const Watch& watch, const Values& values) {
    if (measuring.measure.kind == MeasureKind::FlipTime && measuring.faithful &&
        !watch.system.studyAids->kernels->mayFlip(values)) {
        return {};
    }
    return unlessDiverged([&] {
        return measuring.measure.kind == MeasureKind::Lyapunov
                   ? readingOf(largestExponent(watch, values))
                   : readAlong(measuring, *watch.system.start(values), watch, values);
    });
}

std::vector<Reading> readTogether(const Measuring& measuring, const Watch& watch,
                                  std::span<const Values> cases) {
    const LaneKernels& lanes = *lanesOf(watch.system);
    const MeasureKind kind = measuring.measure.kind;
    std::vector<Reading> readings(cases.size());
    if (kind == MeasureKind::Lyapunov) {
        std::ranges::transform(lanes.largestExponents(cases, watch.time, watch.cancellation),
                               readings.begin(), readingOf);
    } else if (const auto variable = measuring.peakingVariable(watch.description, cases.front())) {
        const auto keep = [&](std::size_t i, double height) { keepPoint(measuring, height, readings[i]); };
        const std::vector<bool> diverged =
            lanes.peaks(cases, *variable, watch.time, keep, watch.cancellation);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            if (diverged[i]) {
                readings[i] = {.diverged = true};
            }
        }
    } else {
        const Range needed{kind == MeasureKind::Final ? watch.time.high : watch.time.low, watch.time.high};
        const auto trajectories = lanes.record(cases, needed, watch.cancellation);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            readings[i] =
                trajectories[i]
                    ? unlessDiverged([&] { return readAlong(measuring, *trajectories[i], watch, cases[i]); })
                    : Reading{.diverged = true};
        }
    }
    return readings;
}

} // namespace
} // namespace measuring

void Measuring::read(const Description& description, const Cases& cases, const TakeReading& take,
                     Cancellation cancellation) const {
    using namespace measuring;
    using enum MeasureKind;
    const std::size_t channel = needsChannel(measure.kind)  ? description.channel(measure.channel)
                                : measure.kind == Reversals ? description.channel(system.studyAids->reversing)
                                                            : 0;
    const Watch watch{system, description, channel, time, cancellation};
    if (inLanes == 0) {
        for (std::size_t i = 0; i < cases.count; ++i) {
            take(i, readAlone(*this, watch, cases.at(i)));
        }
    } else if (measure.kind == FlipTime) {
        const auto takeTime = [&](std::size_t i, std::optional<double> flip) { take(i, readingOf(flip)); };
        lanesOf(system)->flipTimes(cases, time.high, faithful, takeTime, cancellation);
    } else {
        for (std::size_t first = 0; first < cases.count; first += inLanes) {
            std::vector<Values> group;
            while (group.size() < std::min(inLanes, cases.count - first)) {
                group.push_back(cases.at(first + group.size()));
            }
            const std::vector<Reading> readings = readTogether(*this, watch, group);
            for (std::size_t i = 0; i < readings.size(); ++i) {
                take(first + i, readings[i]);
            }
        }
    }
}

std::optional<std::size_t> Measuring::peakingVariable(const Description& description,
                                                      const Values& values) const {
    if (measure.kind != MeasureKind::Peaks || values.choice<Method>("method") != Method::Rk4) {
        return std::nullopt;
    }
    const std::size_t channel = description.channel(measure.channel);
    return std::ranges::count(description.stateChannels(), channel) > 0 ? std::optional(channel)
                                                                        : std::nullopt;
}

} // namespace chaoslab
