#include "core/studies/sweep/measure_evaluator.hpp"

#include "core/model/study_aids.hpp"
#include "core/solvers/noise.hpp"
#include "core/studies/lyapunov/perturbation_tracker.hpp"
#include "core/studies/sweep/channel_measures.hpp"
#include "core/studies/sweep/period.hpp"
#include "core/studies/sweep/regime_readings.hpp"
#include "core/studies/sweep/twin_measures.hpp"
#include "core/studies/uncertainty.hpp"
#include "core/studies/watched_channel.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

CellReading diverged() {
    return {.remark = CellRemark::Diverged};
}

/// Returns whether there is room for more.
bool keepPoint(const MeasureEvaluator& evaluator, double value, CellReading& reading) {
    if (reading.values.size() == evaluator.mostPoints) {
        reading.remark = CellRemark::CutShort;
        return false;
    }
    if (std::isfinite(value)) {
        reading.values.push_back(value);
    } else {
        reading.remark = CellRemark::Undefined;
    }
    return true;
}

/// A channel that never peaks has its last value, so that the branch of a steady state is drawn too.
CellReading withoutPeaks(const ChannelWatch& watch, EndValues ends) {
    const double travel = std::abs(ends.last - ends.first);
    if (travel >= fullTurn(watch.description.channels[watch.channel].unit).value_or(infinity)) {
        return {.remark = CellRemark::Winding};
    }
    return travel > 0.01 * std::abs(ends.last) + 1e-6 * watch.description.stateSize
               ? CellReading{{ends.last}, CellRemark::Creeping}
               : readingOf(ends.last);
}

CellReading pointsOf(const MeasureEvaluator& evaluator, Trajectory& trajectory, const ChannelWatch& watch,
                     const Values& values) {
    CellReading reading;
    const auto keep = [&](const OrbitPoint& peak) {
        return keepPoint(evaluator, peak.channels[watch.channel], reading);
    };
    if (evaluator.measure.kind == MeasureKind::Strobe) {
        forEachStrobe(trajectory, watch, watch.system.studyAids->drivePeriod(values), keep);
        return reading.values.empty() && reading.remark == CellRemark::None
                   ? CellReading{.remark = CellRemark::NoFlash}
                   : reading;
    }
    const double first = valueAt(trajectory, watch, watch.time.low);
    forEachPeak(trajectory, watch, keep);
    if (!reading.values.empty()) {
        return reading;
    }
    const double last = valueAt(trajectory, watch, watch.time.high);
    reading = withoutPeaks(watch, {first, last});
    // It may have crept at first, and have arrived since.
    if (reading.remark == CellRemark::Creeping &&
        std::abs(valueAt(trajectory, watch, watch.time.high + watch.time.length() / 10) - last) <=
            noiseAround(last, watch.description.stateSize)) {
        reading.remark = CellRemark::None;
    }
    return reading;
}

CellReading readAlong(const MeasureEvaluator& evaluator, Trajectory& trajectory, const ChannelWatch& watch,
                      const Values& values) {
    switch (evaluator.measure.kind) {
    case MeasureKind::FlipTime:
        return readingOf(flipTime(trajectory, watch), CellRemark::NoFlip);
    case MeasureKind::Reversals:
        return readingOf(reversals(trajectory, watch));
    case MeasureKind::Period:
        return settledPeriod(trajectory, watch, values);
    case MeasureKind::Max:
        return readingOf(maximum(trajectory, watch));
    case MeasureKind::Min:
        return readingOf(minimum(trajectory, watch));
    case MeasureKind::Amplitude:
        return readingOf(amplitude(trajectory, watch));
    case MeasureKind::Mean:
        return mean(trajectory, watch);
    case MeasureKind::Error:
        return finalError(watch, values);
    case MeasureKind::PartingTime:
        return partingTime(watch, values);
    case MeasureKind::Final:
        return readingOf(valueAt(trajectory, watch, watch.time.high));
    default:
        return pointsOf(evaluator, trajectory, watch, values);
    }
}

Growth growthOf(const ChannelWatch& watch, PerturbationTracker& tracker) {
    tracker.growthUntil(watch.time.low, watch.cancellation);
    Growth growth(watch.time.low);
    for (std::size_t leg = 1; leg <= legCount; ++leg) {
        const double end = watch.time.low + static_cast<double>(leg) * (watch.time.length() / legCount);
        const std::vector<double> gains = tracker.growthUntil(end, watch.cancellation);
        growth.addLeg(end, gains, tracker.speed());
    }
    return growth;
}

/// That of the motion which lasts.
CellReading largestExponent(const ChannelWatch& watch, const Values& values, const Growth& growth) {
    if (!std::isfinite(growth.curve().back().y)) {
        return {.remark = CellRemark::Merged};
    }
    const auto [chaoticLegs, firstCalmLeg] = phasesOf(watch.system, values, growth);
    const GrowthCurve lasting = growth.curve().subspan(firstCalmLeg);
    return {{exponentOf(lasting)},
            chaoticLegs > 0                                     ? CellRemark::ChaosEnded
            : isUndecided(lasting, watch.description.timeScale) ? CellRemark::Undecided
                                                                : CellRemark::None,
            uncertaintyOfExponent(lasting)};
}

template <class Read>
CellReading unlessDiverged(const Read& read) {
    try {
        return read();
    } catch (const WorkError&) {
        return diverged();
    }
}

RegimeRuns runsOneByOne(const ChannelWatch& watch) {
    const auto follow = [&watch](std::span<const Values> cases, Range, const RegimeRuns::TakeRun& take) {
        for (std::size_t i = 0; i < cases.size(); ++i) {
            take(i, *watch.system.start(cases[i]));
        }
    };
    const auto growths = [&watch](std::span<const Values> cases) {
        return transformed(cases, [&](const Values& values) {
            return std::optional(growthOf(watch, *makePerturbationTracker(watch.system, values, 1)));
        });
    };
    return {follow, growths};
}

/// Calls `take(first, group)` for each `size` of the cases in turn.
void forEachGroup(std::span<const Values> cases, std::size_t size, const auto& take) {
    for (std::size_t first = 0; first < cases.size(); first += size) {
        take(first, cases.subspan(first, std::min(size, cases.size() - first)));
    }
}

RegimeRuns runsInLanes(const ChannelWatch& watch, double dt) {
    const LaneKernels& lanes = *lanesOf(watch.system);
    const auto follow = [&, dt](std::span<const Values> cases, Range time, const RegimeRuns::TakeRun& take) {
        forEachGroup(cases, lanes.casesOnRecord(time.length() / dt + 1), [&](std::size_t first, auto group) {
            const auto runs = lanes.record(group, time, watch.cancellation);
            for (std::size_t i = 0; i < runs.size(); ++i) {
                try {
                    if (runs[i]) {
                        take(first + i, *runs[i]);
                    }
                } catch (const WorkError&) { // it diverged beyond its record, and is passed over
                    continue;
                }
            }
        });
    };
    const auto growths = [&](std::span<const Values> cases) {
        std::vector<std::optional<Growth>> all;
        forEachGroup(cases, lanes.width, [&](std::size_t /*first*/, auto group) {
            std::ranges::move(lanes.growths(group, watch.time, watch.cancellation), std::back_inserter(all));
        });
        return all;
    };
    return {follow, growths};
}

CellReading readAlone(const MeasureEvaluator& evaluator, const ChannelWatch& watch, const Values& values) {
    if (evaluator.cannotFlip(values)) {
        return {.remark = CellRemark::NoFlip};
    }
    return unlessDiverged([&] {
        CellReading reading;
        if (evaluator.measure.kind == MeasureKind::Lyapunov) {
            const auto tracker = makePerturbationTracker(watch.system, values, 1);
            reading = largestExponent(watch, values, growthOf(watch, *tracker));
            reading.stiff = tracker->stiffSince().has_value();
        } else if (isVerdict(evaluator.measure.kind)) {
            reading = readRegimes(evaluator.measure.kind, watch, {&values, 1}, runsOneByOne(watch)).front();
        } else {
            const auto trajectory = watch.system.start(values);
            reading = readAlong(evaluator, *trajectory, watch, values);
            reading.stiff = reading.stiff || trajectory->stiffSince().has_value();
        }
        return reading;
    });
}

std::vector<CellReading> readTogether(const MeasureEvaluator& evaluator, const ChannelWatch& watch,
                                      std::span<const Values> cases) {
    const LaneKernels& lanes = *lanesOf(watch.system);
    const MeasureKind kind = evaluator.measure.kind;
    std::vector<CellReading> readings(cases.size());
    if (kind == MeasureKind::Lyapunov) {
        const auto growths = lanes.growths(cases, watch.time, watch.cancellation);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            readings[i] = growths[i] ? largestExponent(watch, cases[i], *growths[i]) : diverged();
        }
    } else if (isVerdict(kind)) {
        readings = readRegimes(kind, watch, cases, runsInLanes(watch, cases.front()["dt"]));
    } else if (const auto variable = evaluator.peakingVariable(watch.description, cases.front())) {
        const auto keep = [&](std::size_t i, double height) { keepPoint(evaluator, height, readings[i]); };
        const auto ends =
            lanes.peaks(cases, *variable, watch.description.stateSize, watch.time, keep, watch.cancellation);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            if (!ends[i]) {
                readings[i] = diverged();
            } else if (readings[i].values.empty()) {
                readings[i] = withoutPeaks(watch, *ends[i]);
            }
        }
    } else {
        const Range needed{kind == MeasureKind::Final ? watch.time.high : watch.time.low, watch.time.high};
        const auto trajectories = lanes.record(cases, needed, watch.cancellation);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            readings[i] =
                trajectories[i]
                    ? unlessDiverged([&] { return readAlong(evaluator, *trajectories[i], watch, cases[i]); })
                    : diverged();
        }
    }
    return readings;
}

} // namespace

void MeasureEvaluator::read(const Description& description, const Cases& cases, const TakeReading& take,
                            Cancellation cancellation) const {
    using enum MeasureKind;
    const std::size_t channel = needsChannel(measure.kind)  ? description.channel(measure.channel)
                                : measure.kind == Reversals ? description.channel(system.studyAids->reversing)
                                                            : 0;
    const ChannelWatch watch{system, description, channel, time, cancellation};
    // Quick steps that the user did not ask for must not cost a stiff cell its value.
    std::vector<std::size_t> again;
    const auto takeFromLane = [&](std::size_t i, const CellReading& reading) {
        if (faithful && reading.remark == CellRemark::Diverged) {
            again.push_back(i);
        } else {
            take(i, reading);
        }
    };
    if (inLanes == 0) {
        for (std::size_t i = 0; i < cases.count; ++i) {
            take(i, readAlone(*this, watch, cases.at(i)));
        }
    } else if (measure.kind == FlipTime) {
        const auto takeTime = [&](std::size_t i, std::optional<double> flip) {
            takeFromLane(i, flip ? readingOf(*flip, CellRemark::NoFlip) : diverged());
        };
        lanesOf(system)->flipTimes(cases, time.high, faithful, takeTime, cancellation);
    } else {
        for (std::size_t first = 0; first < cases.count; first += inLanes) {
            std::vector<Values> group;
            while (group.size() < std::min(inLanes, cases.count - first)) {
                group.push_back(cases.at(first + group.size()));
            }
            const std::vector<CellReading> readings = readTogether(*this, watch, group);
            for (std::size_t i = 0; i < readings.size(); ++i) {
                takeFromLane(first + i, readings[i]);
            }
        }
    }
    for (const std::size_t i : again) {
        CellReading reading = readAlone(*this, watch, outOfLanes(cases.at(i)));
        reading.leftLanes = true;
        take(i, reading);
    }
}

Values MeasureEvaluator::outOfLanes(const Values& values) const {
    return values.with({{"method", static_cast<int>(system.methods.back())}});
}

bool MeasureEvaluator::cannotFlip(const Values& values) const {
    return measure.kind == MeasureKind::FlipTime && faithful && !system.studyAids->kernels->mayFlip(values);
}

std::optional<std::size_t> MeasureEvaluator::peakingVariable(const Description& description,
                                                             const Values& values) const {
    if (measure.kind != MeasureKind::Peaks || values.choice<Method>("method") != Method::Rk4) {
        return std::nullopt;
    }
    const std::size_t channel = description.channel(measure.channel);
    return std::ranges::count(description.stateChannels(), channel) > 0 ? std::optional(channel)
                                                                        : std::nullopt;
}

} // namespace chaoslab
