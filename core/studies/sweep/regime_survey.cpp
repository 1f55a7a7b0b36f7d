#include "core/studies/sweep/regime_survey.hpp"

#include "core/model/study_aids.hpp"
#include "core/solvers/kernels/kernels.hpp"
#include "core/solvers/noise.hpp"
#include "core/studies/sweep/attractor_traits.hpp"
#include "core/studies/sweep/regime_returns.hpp"
#include "core/studies/watched_channel.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace survey {
namespace {

constexpr Range earlierHalf{0, 0.5}, laterHalf{0.5, 1}, thirdQuarter{0.5, 0.75}, lastQuarter{0.75, 1};

std::optional<Linearisation> equationsOf(const System& system, const Values& values) {
    const Kernels* kernels = system.studyAids->kernels.get();
    return kernels ? kernels->linearise(values) : std::nullopt;
}

/// How often equations that read the time repeat within `period`; nothing unless a whole number of times.
std::optional<std::size_t> drivePeriodsIn(double period, const Linearisation& equations) {
    std::vector<double> x = equations.start;
    x.resize(equations.placeOfVector(1));
    for (std::size_t i = 0; i < equations.dimension; ++i) {
        x[i] += 0.01 * genericComponent(i) * x[i]; // off any point at which the drive has no hold
    }
    std::vector<double> rates(x.size()), shiftedRates(x.size());
    const auto changeOver = [&](double shift) {
        double change = 0;
        for (std::size_t trial = 0; trial < 8; ++trial) {
            const double time = genericComponent(trial) * period;
            equations.evaluate(x, rates, time);
            equations.evaluate(x, shiftedRates, time + shift);
            for (std::size_t i = 0; i < equations.dimension; ++i) {
                change += std::abs(shiftedRates[i] - rates[i]);
            }
        }
        return change;
    };
    const double usualChange = changeOver(period / std::numbers::phi);
    for (std::size_t count = 64; count > 0; --count) {
        if (changeOver(period / static_cast<double>(count)) < 0.01 * usualChange) {
            return count;
        }
    }
    return std::nullopt;
}

/// The state without its clocks and counters.
std::vector<MotionVariable> variablesOf(const ChannelWatch& watch, const Values& values) {
    const Description& description = watch.description;
    const StudyAids& aids = *watch.system.studyAids;
    if (!aids.wheelChannels.empty()) {
        return transformed(aids.wheelChannels,
                           [&](const std::string& id) { return MotionVariable{description.channel(id)}; });
    }
    const std::optional<Linearisation> equations = equationsOf(watch.system, values);
    std::vector<std::size_t> state = description.stateChannels();
    state.resize(state.size() - (equations ? equations->layout.clocks : 0));
    std::vector<MotionVariable> variables;
    for (const std::size_t index : state) {
        const Channel& channel = description.channels[index];
        if (std::ranges::count(aids.counters, channel.id) == 0 || state.size() == aids.counters.size()) {
            variables.push_back({index, fullTurn(channel.unit)});
        }
    }
    return variables;
}

class Surveyor {
public:
    Surveyor(Trajectory& trajectory, const ChannelWatch& watch, const Values& values, SurveyDepth depth)
        : trajectory_(trajectory), watch_(watch), values_(values), aids_(*watch.system.studyAids),
          glance_(depth == SurveyDepth::Glance), isMap_(watch.system.methods.empty()),
          isWheel_(!aids_.wheelChannels.empty()), samples_(variablesOf(watch, values)) {
        double interval = infinity;
        for (const MotionVariable& variable : samples_.variables()) {
            interval =
                std::min(interval, resolvingInterval(trajectory, watchOf(variable.channel, watch.time)));
        }
        start_ = trajectory.clone();
        forEachSample(trajectory, watch, watch.time, interval, [&](double time, std::span<const double> row) {
            samples_.add(time, row);
            if (time <= watch.time.middle() && time + interval > watch.time.middle()) {
                middle_ = trajectory.clone();
            }
        });
    }

    MotionSurvey survey(bool withTraits) {
        if (isSteady()) {
            return steady(withTraits);
        }
        const std::size_t swings = samples_.swingCount();
        MotionSurvey found{.mayBeChaos = swings >= (glance_ ? 3U : 16U) && !isPlanar(),
                           .swelling = samples_.widestSwing(laterHalf) / samples_.widestSwing(earlierHalf)};
        const double beat = beatOfReturns();
        const bool strobed = beat > 0 && std::isfinite(beat);
        // Half the returns are enough, if there are many.
        const bool halves = !glance_ && middle_ && swings > 256;
        const Trajectory& from = halves ? *middle_ : *start_;
        const Range time{halves ? watch_.time.middle() : watch_.time.low, watch_.time.high};
        if (strobed) {
            const MotionReturns flashes = strobes(from, time, beat);
            if (const auto length = cycleIn(flashes, false)) {
                return periodic(static_cast<double>(*length) * beat, *length, withTraits);
            }
            found.mayBeTorus = !glance_ && mayBeTorus(flashes);
        }
        // A drive may be too weak to have a hold on a motion that has a rhythm of its own.
        if (!isMap_ && !(strobed && glance_)) {
            const MotionReturns crossings = passages(from, time);
            if (const auto length = cycleIn(crossings, !strobed)) {
                const std::vector<double>& times = crossings.states.times();
                return periodic(times.back() - times[times.size() - 1 - *length], *length, withTraits, true);
            }
            // At a separatrix the solver's own errors grow as in chaos, though every return is much the same.
            found.mayBeChaos = found.mayBeChaos && !(glance_ && crossings.bands() == 1);
            found.mayBeTorus = found.mayBeTorus || (!glance_ && !strobed && mayBeTorus(crossings));
        }
        if (withTraits && !glance_) {
            found.traits = traitsOfApproach(samples_, watch_.description.stateSize);
            if (found.traits.empty()) {
                found.traits = traitsOfWandering(samples_);
            } else {
                found.settled = Regime{Verdict::Steady};
            }
        }
        return found;
    }

private:
    [[nodiscard]] ChannelWatch watchOf(std::size_t channel, Range time) const {
        return {watch_.system, watch_.description, channel, time, watch_.cancellation};
    }

    /// The time from one step or drive period to the next; 0 if there is none.
    [[nodiscard]] double beatOfReturns() const {
        if (aids_.drivePeriod && values_.find(aids_.driveStrength) != 0) {
            return aids_.drivePeriod(values_);
        }
        return isMap_ ? watch_.description.sampleInterval : 0;
    }

    /// A flow in a plane has no room for chaos, by the theorem of Poincaré and Bendixson.
    [[nodiscard]] bool isPlanar() const {
        return samples_.variables().size() <= 2 && beatOfReturns() == 0 && !readsTime(watch_.system, values_);
    }

    [[nodiscard]] bool isStill(std::size_t k) const {
        const Range part = glance_ ? StateSeries::whole : lastQuarter;
        const double value = samples_.variables()[k].turn ? 1 : samples_.values(k).back();
        const double noise = noiseAround(value, watch_.description.stateSize);
        const double swing = samples_.swing(k, part);
        // So faint a motion must be fading too, or it could be leaving an unstable rest.
        return swing <= (glance_ ? 0.01 : 1) * noise ||
               (swing <= 1000 * noise &&
                samples_.swing(k, {part.middle(), 1}) < 0.9 * samples_.swing(k, {part.low, part.middle()}));
    }

    /// Something that turns at a constant rate is steady, though its angle is not.
    [[nodiscard]] bool isSteady() const {
        for (std::size_t k = 0; k < (isWheel_ ? 1 : samples_.variables().size()); ++k) {
            if (!(samples_.variables()[k].turn && !aids_.reversing.empty()) && !isStill(k)) {
                return false;
            }
        }
        return samples_.size() >= 8;
    }

    [[nodiscard]] MotionSurvey steady(bool withTraits) const {
        const std::vector<double> row = channelsOf(trajectory_, watch_.description);
        const double size = watch_.description.stateSize;
        const std::size_t rate = aids_.reversing.empty() ? 0 : watch_.description.channel(aids_.reversing);
        const bool hasAngle = isWheel_ || samples_.variables().front().turn;
        const bool turns = !aids_.reversing.empty() && hasAngle && std::abs(row[rate]) > 1e-4 * size;
        const bool stalled = !turns && aids_.isStalled && aids_.isStalled(values_, row);
        MotionSurvey found{Regime{stalled ? Verdict::Stalled : Verdict::Steady}};
        if (withTraits) {
            const AttractorKind kind = stalled ? AttractorKind::Stall
                                       : turns ? AttractorKind::Turning
                                               : AttractorKind::Rest;
            found.traits = traitsOfPoint(
                kind, turns || isWheel_ ? std::vector<MotionVariable>{{rate}} : samples_.variables(), row,
                size);
        }
        return found;
    }

    [[nodiscard]] MotionReturns noReturns() const {
        return {StateSeries(samples_.variables()), samples_.scales(laterHalf)};
    }

    [[nodiscard]] MotionReturns strobes(const Trajectory& from, Range time, double beat) const {
        MotionReturns returns = noReturns();
        forEachStrobe(*from.clone(), watchOf(0, time), beat, [&](const OrbitPoint& point) {
            returns.states.add(point.time, point.channels);
            return true;
        });
        return returns;
    }

    /// Of the widest variable through the middle of its swing.
    [[nodiscard]] MotionReturns passages(const Trajectory& from, Range time) const {
        MotionReturns returns = noReturns();
        // Without losses, a solver's drift in energy changes the period far more than the orbit.
        returns.timed = readsTime(watch_.system, values_) && !isLosslessWith(watch_.system, values_);
        const std::size_t k = samples_.widest(laterHalf);
        const std::span<const double> late = samples_.values(k, laterHalf);
        const auto [low, high] = std::ranges::minmax(late);
        // Not the very middle, where a symmetric orbit may touch the plane or have its saddle.
        const double level = std::lerp(low, high, 0.53);
        forEachCrossing(*from.clone(), watchOf(samples_.variables()[k].channel, time), level,
                        late.back() < late.front() ? Crossing::Down : Crossing::Up,
                        [&](const OrbitPoint& point) {
                            returns.states.add(point.time, point.channels);
                            return true;
                        });
        return returns;
    }

    [[nodiscard]] std::optional<std::size_t> cycleIn(const MotionReturns& returns, bool free) const {
        if (glance_) {
            return returns.states.size() >= 6 ? returns.cycle(watch_.time.low, 1e-6) : std::nullopt;
        }
        // Without losses a normal mode keeps whatever trace of another it began with.
        if (free && isLosslessWith(watch_.system, values_) && returns.cycle(watch_.time.low, 1e-2) == 1) {
            return 1;
        }
        return returns.cycle(std::lerp(watch_.time.low, watch_.time.high, lastQuarter.low), 1e-4);
    }

    /// One period takes this `time`, and has so many `returns`.
    MotionSurvey periodic(double time, std::size_t returns, bool withTraits, bool countsLoops = false) {
        const bool turns = isWheel_ && std::ranges::all_of(samples_.values(0, lastQuarter), [&](double rate) {
                               return rate * samples_.values(0).back() > 0;
                           });
        const double step = watch_.description.sampleInterval;
        const bool rests = isMap_ && time < 1.5 * step;
        countsLoops = !turns && (countsLoops || isWheel_);
        StateSeries orbit(samples_.variables());
        std::vector<double> row = ownChannels(watch_);
        if (countsLoops || withTraits) {
            const double count =
                isMap_ ? std::round(time / step)
                       : std::clamp(64.0 * static_cast<double>(returns), withTraits ? 512.0 : 128.0, 1024.0);
            for (std::size_t i = 0; static_cast<double>(i) < count; ++i) {
                const double now = watch_.time.high + time * static_cast<double>(i) / count;
                trajectory_.advanceTo(now, watch_.cancellation);
                trajectory_.observe(row);
                orbit.add(now, row);
            }
        }
        // A wheel that keeps its direction is steady, though each bucket gives it a nudge.
        MotionSurvey found{turns || rests
                               ? Regime{Verdict::Steady}
                               : Regime{Verdict::Periodic, countsLoops ? periodOf(orbit, time) : returns}};
        if (withTraits) {
            found.traits = rests ? traitsOfPoint(AttractorKind::Rest, samples_.variables(), row,
                                                 watch_.description.stateSize)
                                 : traitsOfCycle(turns ? AttractorKind::Turning : AttractorKind::Cycle, orbit,
                                                 found.settled->period);
        }
        return found;
    }

    /// In the periods of a drive that the equations have but do not declare, or else in loops.
    [[nodiscard]] std::size_t periodOf(const StateSeries& orbit, double time) const {
        const auto equations =
            readsTime(watch_.system, values_) ? equationsOf(watch_.system, values_) : std::nullopt;
        const auto drivePeriods = equations ? drivePeriodsIn(time, *equations) : std::nullopt;
        return drivePeriods ? *drivePeriods : loopsIn(orbit);
    }

    [[nodiscard]] bool mayBeTorus(const MotionReturns& returns) const {
        if (returns.states.size() < 32) {
            return false;
        }
        if (isLosslessWith(watch_.system, values_)) { // nothing settles, but a resonance may build up
            return samples_.widestSwing(laterHalf) < 1.25 * samples_.widestSwing(earlierHalf);
        }
        for (std::size_t k = 0; k < returns.scales.size(); ++k) {
            const VariableMoments before = samples_.moments(k, thirdQuarter, Weights::Tapered),
                                  after = samples_.moments(k, lastQuarter, Weights::Tapered);
            if (std::hypot(after[0] - before[0], after[1] - before[1]) > 1e-3 * returns.scales[k]) {
                return false;
            }
        }
        // Narrow bands are the mark of a slow approach to a cycle, or of the faint chaos just past its
        // doublings.
        const std::optional<std::size_t> bands = returns.bands();
        return !bands || (returns.recur() && (bands == 1 || readsTime(watch_.system, values_)));
    }

    Trajectory& trajectory_;
    const ChannelWatch& watch_;
    const Values& values_;
    const StudyAids& aids_;
    bool glance_, isMap_, isWheel_;
    StateSeries samples_;
    std::unique_ptr<Trajectory> start_, middle_; ///< the run at these times of the watch
};

} // namespace
} // namespace survey

bool readsTime(const System& system, const Values& values) {
    if (system.equations.empty()) {
        return false; // a compiled system keeps its clock in its state
    }
    const std::optional<Linearisation> equations = survey::equationsOf(system, values);
    return !equations || !equations->layout.autonomous;
}

bool isLosslessWith(const System& system, const Values& values) {
    return system.studyAids->isLossless && system.studyAids->isLossless(values);
}

Range surveyedTime(const Description& description, Range time, SurveyDepth depth) {
    const double longest = 2e5 * description.sampleInterval; // so that the samples fit into memory
    return depth == SurveyDepth::Glance ? Range{time.low, time.low + std::min(time.length() / 16, longest)}
                                        : Range{std::max(time.low, time.high - longest), time.high};
}

MotionSurvey surveyMotion(Trajectory& trajectory, const ChannelWatch& watch, const Values& values,
                          SurveyDepth depth, bool withTraits) {
    return survey::Surveyor(trajectory, watch, values, depth).survey(withTraits);
}

} // namespace chaoslab
