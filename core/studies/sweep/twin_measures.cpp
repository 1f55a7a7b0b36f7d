#include "core/studies/sweep/twin_measures.hpp"

#include "core/run/motion_ranges.hpp"
#include "core/solvers/noise.hpp"
#include "core/studies/sweep/channel_measures.hpp"
#include "core/studies/watched_channel.hpp"

namespace chaoslab {
namespace {

/// Two runs that move on together.
class RunPair {
public:
    RunPair(const ChannelWatch& watch, std::unique_ptr<Trajectory> first, std::unique_ptr<Trajectory> second)
        : watch_(&watch), runs_{std::move(first), std::move(second)},
          rows_{ownChannels(watch), ownChannels(watch)} {}

    [[nodiscard]] RunPair clone() const { return {*watch_, runs_[0]->clone(), runs_[1]->clone()}; }

    void advanceTo(double time) {
        watch_->cancellation.check();
        for (std::size_t i = 0; i < runs_.size(); ++i) {
            runs_[i]->advanceTo(time, watch_->cancellation);
            runs_[i]->observe(rows_[i]);
        }
    }

    [[nodiscard]] std::span<const double> first() const { return rows_[0]; }
    [[nodiscard]] std::span<const double> second() const { return rows_[1]; }
    [[nodiscard]] bool isStiff() const { return runs_[1]->stiffSince().has_value(); }

    /// Those of the first run, which is at `time`, in what lies just ahead.
    [[nodiscard]] MotionRanges rangesFrom(double time) const {
        const Description& description = watch_->description;
        MotionRanges ranges(description);
        try {
            forEachSample(*runs_[0]->clone(), *watch_,
                          {time, time + MotionRanges::lookAhead * description.timeScale},
                          description.sampleInterval,
                          [&](double /*time*/, std::span<const double> row) { ranges.include(row); });
        } catch (const WorkError&) {
            return MotionRanges(description); // a run that diverges has no range but that so far
        }
        return ranges;
    }

private:
    const ChannelWatch* watch_;
    std::array<std::unique_ptr<Trajectory>, 2> runs_;
    std::array<std::vector<double>, 2> rows_;
};

/// The run and its twin at the start of the watch.
RunPair twinsOf(const ChannelWatch& watch, const Values& values) {
    const Key& key = spreadKeyOf(watch.description, values);
    const bool ofState = key.role == KeyRole::State;
    std::unique_ptr<Trajectory> run = watch.system.start(values);
    run->advanceTo(watch.time.low, watch.cancellation);
    const double own =
        ofState ? channelsOf(*run, watch.description)[watch.description.channel(key.id)] : values[key.id];
    const Values apart{{key.id, own + values["spread"]}};
    if (watch.time.low == 0) { // as a copy starts, with whatever follows from that key
        return {watch, std::move(run), watch.system.start(values.with(apart))};
    }
    // A change restarts the solver. Both have one, so that they go on taking the same steps.
    run->change({values}, {});
    std::unique_ptr<Trajectory> twin = run->clone();
    twin->change({ofState ? values : values.with(apart)}, ofState ? apart : Values());
    return {watch, std::move(run), std::move(twin)};
}

/// By bisection, for twins that are still together at the start of `time`, and apart at its end.
double partingWithin(RunPair twins, Range time, const MotionRanges& ranges) {
    twins.advanceTo(time.low);
    for (int halving = 0; halving < 24; ++halving) {
        RunPair later = twins.clone();
        later.advanceTo(time.middle());
        if (ranges.shareApart(later.first(), later.second()) > MotionRanges::visibleShare) {
            time.high = time.middle();
        } else {
            time.low = time.middle();
            twins = std::move(later);
        }
    }
    return time.high;
}

/// Those of the most accurate method, at so many times its tightest tolerance.
Values mostAccurate(const ChannelWatch& watch, const Values& values, double slack = 1) {
    return values.with({{"method", static_cast<int>(watch.system.methods.back())},
                        {"tolerance", slack * watch.description.key("tolerance").limits.low}});
}

/// The run's own step; nothing under an adaptive method.
std::optional<double> fixedStepOf(const Values& values) {
    return values.choice<Method>("method") <= lastFixedStepMethod ? std::optional(values["dt"])
                                                                  : std::nullopt;
}

/// How far rounding and the reference's own error may set apart the final values of `runs`, which are the
/// reference and the run with these values. The channel has been as large as `size`.
double doubtOf(const RunPair& runs, const ChannelWatch& watch, const Values& values, double size) {
    const Description& description = watch.description;
    const auto distanceOf = [&](const Values& rerun, std::span<const double> from) {
        return std::abs(valueAt(*watch.system.start(rerun), watch, watch.time.high) - from[watch.channel]);
    };
    // Rounding adds up as a random walk does, but one way while the steps are much alike.
    const std::optional<double> dt = fixedStepOf(values);
    const double steps = watch.time.high / dt.value_or(description.sampleInterval);
    const double rounding = std::numeric_limits<double>::epsilon() * (std::sqrt(1 + steps) + steps / 10);

    // A start that is off by so much shows how the motion magnifies it.
    Values nudged = mostAccurate(watch, values, 10);
    const std::vector<double> start = channelsOf(*watch.system.start(values), description);
    for (const std::size_t k : description.stateChannels()) {
        nudged.set(description.channels[k].id,
                   start[k] + rounding * std::max(std::abs(start[k]), description.stateSize));
    }
    // A step that is longer by a hair has the same truncation error, and rounds afresh.
    return rounding * size + distanceOf(nudged, runs.first()) +
           (dt ? distanceOf(values.with({{"dt", *dt * (1 + 1e-9)}}), runs.second()) : 0);
}

} // namespace

CellReading finalError(const ChannelWatch& watch, const Values& values) {
    const double end = watch.time.high;
    RunPair runs(watch, watch.system.start(mostAccurate(watch, values)), watch.system.start(values));
    MotionRanges ranges = runs.rangesFrom(0);

    // Runs that have parted pass near each other now and then, so the whole last quarter is compared.
    constexpr int samples = 200, lateSamples = samples / 4;
    Range truth;
    double lateShare = 0;
    for (int left = samples; left >= 0; --left) {
        runs.advanceTo(end * (1 - static_cast<double>(left) / samples));
        ranges.include(runs.first());
        truth.include(runs.first()[watch.channel]);
        lateShare += left < lateSamples ? ranges.shareApart(runs.first(), runs.second()) / lateSamples : 0;
    }
    const double reference = runs.first()[watch.channel];
    CellReading reading = readingOf(std::abs(runs.second()[watch.channel] - reference));
    reading.stiff = runs.isStiff();
    if (reading.values.empty()) {
        return reading;
    }

    const double doubt = doubtOf(runs, watch, values, std::max(std::abs(truth.low), std::abs(truth.high)));
    // The drift of what is conserved is an error on any path.
    const bool isConserved = truth.length() <= noiseAround(reference, watch.description.stateSize);
    constexpr double saturatedShare = 0.1;
    const bool parted = std::max(lateShare, ranges.shareApart(runs.first(), runs.second())) > saturatedShare;
    if (!isConserved && (parted || doubt > MotionRanges::visibleShare * truth.length())) {
        reading.remark = CellRemark::Saturated;
    } else if (!(reading.values.front() > 3 * doubt)) {
        reading.remark = CellRemark::WithinRounding;
    } else if (fixedStepOf(values) > end) {
        reading.remark = CellRemark::NoWholeStep;
    }
    return reading;
}

CellReading partingTime(const ChannelWatch& watch, const Values& values) {
    const bool ticks = watch.system.methods.empty();
    const double interval = watch.description.sampleInterval;
    const auto timeOf = [&](std::int64_t sample) {
        return watch.time.low + static_cast<double>(sample) * interval;
    };
    RunPair twins = twinsOf(watch, values);
    RunPair atStart = twins.clone();
    MotionRanges ranges = twins.rangesFrom(watch.time.low);
    const int needed = ticks ? 1 : MotionRanges::samplesToConfirm;
    std::int64_t firstApart = 0;
    for (std::int64_t sample = 0; sample < firstApart + needed; ++sample) {
        if (timeOf(firstApart - 1) >= watch.time.high) {
            return {.remark = CellRemark::NeverParts, .stiff = twins.isStiff()};
        }
        twins.advanceTo(timeOf(sample));
        ranges.include(twins.first());
        if (ranges.shareApart(twins.first(), twins.second()) <= MotionRanges::visibleShare) {
            firstApart = sample + 1;
        }
    }
    if (firstApart == 0) {
        return {{0}, CellRemark::StartsApart};
    }
    const Range around{timeOf(firstApart - 1), timeOf(firstApart)};
    const double time = ticks ? around.high : partingWithin(std::move(atStart), around, ranges);
    CellReading reading =
        readingOf(time <= watch.time.high ? time - watch.time.low : missing, CellRemark::NeverParts);
    reading.stiff = twins.isStiff();
    return reading;
}

} // namespace chaoslab
