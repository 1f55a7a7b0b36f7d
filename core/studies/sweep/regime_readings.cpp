#include "core/studies/sweep/regime_readings.hpp"

#include "core/model/study_aids.hpp"
#include "core/studies/lyapunov/perturbation_tracker.hpp"
#include "core/studies/sweep/attractor_traits.hpp"
#include "core/studies/sweep/regime_survey.hpp"
#include "core/studies/sweep/rest_capture.hpp"
#include "core/studies/watched_channel.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace verdict {
namespace {

/// From the end of the first eighth, an error in regular motion grows about eightfold, which is e^2.1.
constexpr double regularRise = 3.5;

/// The last `share` of a curve.
GrowthCurve endOf(const Growth& growth, double share) {
    const GrowthCurve curve = growth.curve();
    const auto count = static_cast<std::size_t>(share * static_cast<double>(curve.size()));
    return curve.last(std::max<std::size_t>(count, 2));
}

double riseOf(GrowthCurve curve) {
    return exponentOf(curve) * (curve.back().x - curve.front().x);
}

/// Whether errors grow exponentially and, with losses, have not ceased to. The first eighth is left out,
/// because near a separatrix even regular motion begins by stretching an error enormously.
bool showsChaos(const System& system, const Values& values, const Growth& growth) {
    return isChaotic(endOf(growth, 0.875)) &&
           (isLosslessWith(system, values) ||
            (riseOf(endOf(growth, 0.5)) > regularRise && phasesOf(system, values, growth).chaoticLegs == 0));
}

/// Whether a glance and the growth leave no doubt, so that the rest of the run need not be looked at.
bool isPlainlyChaotic(const System& system, const Values& values, const MotionSurvey& glance,
                      const Growth& growth) {
    const GrowthCurve last = endOf(growth, 0.1);
    return glance.mayBeChaos && glance.swelling < 1.2 && showsChaos(system, values, growth) &&
           riseOf(last) > regularRise && exponentOf(last) > exponentOf(growth.curve()) / 2;
}

/// Of a run that neither rests nor repeats.
Verdict ofWandering(const System& system, const Values& values, const MotionSurvey& whole,
                    const Growth& growth) {
    if (showsChaos(system, values, growth)) {
        // Errors grow in a motion that runs away, too.
        return whole.mayBeChaos && whole.swelling < 10 ? Verdict::Chaotic : Verdict::Unsettled;
    }
    // On an attracting torus errors keep their size. If they shrink, only a second drive can keep it going.
    const bool lossless = isLosslessWith(system, values);
    const double rise = riseOf(endOf(growth, lossless ? 0.875 : 0.5));
    return whole.mayBeTorus && rise < (lossless ? regularRise : 1.5) &&
                   (rise > -regularRise || readsTime(system, values))
               ? Verdict::QuasiPeriodic
               : Verdict::Unsettled;
}

/// Whether an error would grow at the rest that a run has reached. Symmetry can lead a run to a saddle.
bool restIsUnstable(const Trajectory& run, const ChannelWatch& watch, Values values) {
    const std::vector<double> row = channelsOf(run, watch.description);
    for (const std::size_t channel : watch.description.stateChannels()) {
        values.set(watch.description.channels[channel].id, row[channel]);
    }
    if (!watch.system.methods.empty()) {
        values.set("method", static_cast<int>(watch.system.methods.back())); // at rest its steps are long
    }
    const double stretch = 200 * watch.description.sampleInterval; // a few swings
    const auto tracker = makePerturbationTracker(watch.system, values, 1);
    const double first = tracker->growthUntil(stretch, watch.cancellation).front();
    const double second = tracker->growthUntil(2 * stretch, watch.cancellation).front();
    return second > 1 && first + second > regularRise;
}

/// Takes the cases through ever more costly stages, and each leaves as soon as it has its reading.
class Judge {
public:
    Judge(MeasureKind kind, const ChannelWatch& watch, std::span<const Values> cases, const RegimeRuns& runs)
        : wantsTraits_(kind == MeasureKind::Attractor), watch_(watch), runs_(runs),
          cases_(transformed(cases, [](const Values& values) { return Case{&values}; })) {}

    std::vector<CellReading> readings() {
        const System& system = watch_.system;
        for (Case& each : cases_) {
            if (wantsTraits_ && isLosslessWith(system, *each.values)) {
                each.reading = CellReading{.remark = CellRemark::Lossless};
            }
        }
        const bool captures = wantsTraits_ && mayBeCaptured(system, *cases_.front().values);
        if (captures && watch_.time.low == 0) {
            findCaptures(); // without a transient, a glance would come too soon
        }
        // Equations that read the time may yet change their ways, unless they declare a drive.
        if (!readsTime(system, *cases_.front().values) ||
            (system.studyAids->drivePeriod && !system.methods.empty())) {
            survey(SurveyDepth::Glance);
            if (!wantsTraits_) {
                findGrowths();
                for (Case* each : open()) {
                    if (isPlainlyChaotic(system, *each->values, each->survey, *each->growth)) {
                        conclude(*each, {Verdict::Chaotic});
                    }
                }
            }
        }
        survey(SurveyDepth::Whole);
        if (captures && watch_.time.low > 0) {
            findCaptures();
        }
        findGrowths();
        for (Case* each : open()) {
            conclude(*each, {ofWandering(system, *each->values, each->survey, *each->growth)});
        }
        return transformed(cases_, [](const Case& each) { return *each.reading; });
    }

private:
    struct Case {
        const Values* values;
        MotionSurvey survey;
        std::optional<Growth> growth;
        std::optional<CellReading> reading;
        bool stiff = false;
    };

    std::vector<Case*> open() {
        std::vector<Case*> found;
        for (Case& each : cases_) {
            if (!each.reading) {
                found.push_back(&each);
            }
        }
        return found;
    }

    static std::vector<Values> valuesOf(const std::vector<Case*>& cases) {
        return transformed(cases, [](const Case* each) { return *each->values; });
    }

    void survey(SurveyDepth depth) {
        const std::vector<Case*> cases = open();
        ChannelWatch watch = watch_;
        watch.time = surveyedTime(watch.description, watch.time, depth);
        for (Case* each : cases) {
            each->reading = CellReading{.remark = CellRemark::Diverged}; // unless its run gets through
        }
        runs_.follow(valuesOf(cases), watch.time, [&](std::size_t i, Trajectory& run) {
            Case& each = *cases[i];
            each.survey = surveyMotion(run, watch, *each.values, depth, wantsTraits_);
            each.stiff = run.stiffSince().has_value();
            each.reading.reset();
            const std::vector<double>& traits = each.survey.traits;
            if (!traits.empty() && AttractorTraits{traits}.kind() == AttractorKind::Rest &&
                restIsUnstable(run, watch, *each.values)) {
                each.reading = CellReading{.remark = CellRemark::UnstableRest};
            } else if (each.survey.settled) {
                conclude(each, *each.survey.settled);
            }
        });
    }

    void findCaptures() {
        const std::vector<Case*> cases = open();
        const Range time{watch_.time.low == 0 ? 0 : watch_.time.high, watch_.time.high};
        runs_.follow(valuesOf(cases), time, [&](std::size_t i, Trajectory& run) {
            cases[i]->reading = readCapture(run, watch_, *cases[i]->values);
        });
    }

    void findGrowths() {
        std::vector<Case*> cases = open();
        std::erase_if(cases, [](const Case* each) { return each->growth.has_value(); });
        std::vector<std::optional<Growth>> growths = runs_.growths(valuesOf(cases));
        for (std::size_t i = 0; i < cases.size(); ++i) {
            cases[i]->growth = std::move(growths[i]);
            if (!cases[i]->growth) {
                cases[i]->reading = CellReading{.remark = CellRemark::Diverged};
            }
        }
    }

    void conclude(Case& each, Regime regime) const {
        CellReading reading{.stiff = each.stiff};
        if (regime.verdict == Verdict::Unsettled) {
            reading.remark = CellRemark::Unsettled;
        } else if (wantsTraits_) {
            reading.values = std::move(each.survey.traits);
            if (regime.verdict == Verdict::QuasiPeriodic) {
                setKind(reading.values, AttractorKind::Torus);
            }
        }
        if (!wantsTraits_) {
            reading.values = {cellValueOf(regime)};
        }
        each.reading = std::move(reading);
    }

    bool wantsTraits_;
    const ChannelWatch& watch_;
    const RegimeRuns& runs_;
    std::vector<Case> cases_;
};

} // namespace
} // namespace verdict

std::vector<CellReading> readRegimes(MeasureKind kind, const ChannelWatch& watch,
                                     std::span<const Values> cases, const RegimeRuns& runs) {
    // A verdict needs far fewer samples than a smooth chart does. Where they are too few, they are doubled.
    Description coarse = watch.description;
    coarse.sampleInterval *= watch.system.methods.empty() ? 1 : 4;
    const ChannelWatch coarseWatch{watch.system, coarse, 0, watch.time, watch.cancellation};
    return verdict::Judge(kind, coarseWatch, cases, runs).readings();
}

} // namespace chaoslab
