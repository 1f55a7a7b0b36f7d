#include "core/model/study_aids.hpp"
#include "core/solvers/divergence.hpp"
#include "core/studies/job_pool.hpp"
#include "core/studies/lyapunov/perturbation_tracker.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/sweep/measures.hpp"
#include "core/studies/uncertainty.hpp"

namespace chaoslab {
namespace {

constexpr std::size_t mostExponentsShown = 6;

struct Exponent {
    std::size_t direction;
    double value;
    double uncertainty; ///< one standard error; `missing` before there are two legs

    [[nodiscard]] bool differsFromZero() const { return std::abs(value) > 3 * uncertainty; }
};

/// Of the part of each direction's curve that `partOf` gives, the largest first.
template <class PartOf>
std::vector<Exponent> exponentsOf(const Growth& growth, const PartOf& partOf) {
    std::vector<Exponent> exponents;
    for (std::size_t k = 0; k < growth.directions(); ++k) {
        exponents.push_back({k, exponentOf(partOf(k)), uncertaintyOfExponent(partOf(k))});
    }
    std::ranges::stable_sort(exponents, std::greater(), &Exponent::value);
    return exponents;
}

/// What has been found so far.
struct LyapunovOutcome {
    Growth growth;
    RunPhases parts;
    std::vector<Exponent> exponents;    ///< of the last part, the largest first
    std::vector<Exponent> whileChaotic; ///< likewise of the first, if the chaos has ended

    [[nodiscard]] bool chaosEnded() const { return parts.chaoticLegs > 0; }
    [[nodiscard]] GrowthCurve lastPart(std::size_t direction = 0) const {
        return growth.curve(direction).subspan(parts.firstCalmLeg);
    }
    [[nodiscard]] GrowthCurve chaoticPart(std::size_t direction = 0) const {
        return growth.curve(direction).first(parts.chaoticLegs + 1);
    }
    [[nodiscard]] double endOfChaos() const { return chaoticPart().back().x; }

    /// Whether coming to rest takes far longer than the chaos did.
    [[nodiscard]] bool diesAwaySlowly() const {
        return growth.endsAtRest() && lastPart().front().x > 3 * endOfChaos();
    }
};

/// Adds the estimate as it stood after each leg, and includes in `range` all but the first few, which are
/// wild.
void addEstimates(GrowthCurve curve, StudyTrace& trace, Range& range) {
    for (std::size_t leg = 1; leg < curve.size(); ++leg) {
        trace.points.push_back({curve[leg].x, exponentOf(curve.first(leg + 1))});
        if (leg > (curve.size() - 1) / 20) {
            range.include(trace.points.back().y);
        }
    }
}

/// How many directions it takes before volumes stop growing.
double kaplanYorkeDimension(std::span<const Exponent> exponents) {
    double sum = 0, dimension = 0;
    for (const Exponent& exponent : exponents) {
        const double value = exponent.differsFromZero() ? exponent.value : 0;
        if (sum + value < 0) {
            return dimension - sum / value;
        }
        sum += value;
        ++dimension;
    }
    return dimension;
}

/// Whether those that count as zero are known to be small. They are not while a long transient dies away.
bool zerosAreSettled(std::span<const Exponent> exponents) {
    const double scale = std::max(std::abs(exponents.front().value), std::abs(exponents.back().value));
    return std::ranges::all_of(exponents, [&](const Exponent& exponent) {
        return exponent.differsFromZero() || exponent.uncertainty < scale / 20;
    });
}

/// With as many decimals as the uncertainty warrants.
std::string measuredText(const Exponent& exponent) {
    if (std::isnan(exponent.uncertainty)) {
        return fixedNumber(exponent.value, 2);
    }
    if (exponent.uncertainty < 1e-6) {
        return fixedNumber(exponent.value, 6);
    }
    const auto decimals =
        static_cast<int>(std::clamp(std::ceil(0.3 - std::log10(exponent.uncertainty)), 0.0, 6.0));
    return fixedNumber(exponent.value, decimals) + " ± " + fixedNumber(exponent.uncertainty, decimals);
}

class LyapunovJob : public PooledJob {
public:
    LyapunovJob(const System& system, const Study& study)
        : system_(system), values_(solverValues(system, study)), transient_(study.transient),
          legTime_(study.duration / legCount), timeUnit_(system.describeOwn(values_).timeUnit),
          growth_(transient_) {
        nameVariablesAfter(system.describeOwn(values_));
    }

    [[nodiscard]] Warnings warnings() const override {
        Warnings warnings = PooledJob::warnings();
        std::ranges::copy(caveats(), std::back_inserter(warnings));
        if (const LyapunovOutcome found = outcome(); progress() == 1 && found.chaosEnded()) {
            const Text words =
                found.diesAwaySlowly()
                    ? Text::tr("The motion is chaotic until about t = %1, then dies away. The first part has "
                               "%2, and the table is of the rest in which it ends.")
                : found.growth.endsAtRest()
                    ? Text::tr("The motion is chaotic until about t = %1, then at rest. The "
                               "first part has %2, and the table is of the second.")
                    : Text::tr("The motion is chaotic until about t = %1, then regular. The "
                               "first part has %2, and the table is of the second.");
            warn(warnings, words.arg(roughly(found.endOfChaos()), exponentOfChaos(found)));
        }
        return warnings;
    }

    [[nodiscard]] Warnings caveats() const override {
        Warnings caveats;
        if (progress() == 1 && isUndecided(outcome().lastPart(), system_.describeOwn(values_).timeScale)) {
            warn(caveats, Text::tr("In so short a time even regular motion gives such an exponent. A "
                                   "longer duration tells it from chaos."));
        }
        if (lacksDirections_) {
            warn(caveats,
                 Text::tr("These equations are stiff and many, so only the largest exponents are measured."));
        }
        return caveats;
    }

    [[nodiscard]] StudyPlot plot() const override {
        const LyapunovOutcome found = outcome();
        const std::vector<Exponent>& exponents = found.exponents;
        StudyPlot plot{
            .title = Text::tr("Lyapunov exponents").str(),
            .x = {Text::tr("Time").str(), timeUnit_, {transient_, endOfLeg(legCount - 1)}, false, {}, timeId},
            .y = {Text::tr("Exponent so far").str(), rateUnit(timeUnit_), {0, 0}}};
        if (found.chaosEnded()) {
            plot.findings = findingsOfPassingChaos(found);
        }
        for (std::size_t k = 0; k < std::min(exponents.size(), mostExponentsShown); ++k) {
            StudyTrace trace{.name = "λ" + subscript(k + 1), .joined = true};
            if (found.chaosEnded()) {
                addEstimates(found.chaoticPart(found.whileChaotic[k].direction), trace, plot.y.range);
                trace.points.push_back({trace.points.back().x, missing});
            }
            addEstimates(found.lastPart(exponents[k].direction), trace, plot.y.range);
            const std::string value = withUnit(trace.name + " = " + measuredText(exponents[k]), plot.y.unit);
            plot.findings.push_back(
                {k == 0 && found.chaosEnded() ? Text::tr("Afterwards: %1").arg(value).str() : value,
                 Text::tr(
                     "The rate at which a small error grows in one direction, and its standard error.")});
            plot.traces.push_back(std::move(trace));
        }
        plot.y.range = withMargin(plot.y.range);
        if (found.growth.legs() >= legCount / 10) {
            addConclusions(found, plot.findings);
        }
        return plot;
    }

    [[nodiscard]] Values caseAt(Point /*point*/, std::optional<std::size_t> /*trace*/) const override {
        return values_;
    }

    [[nodiscard]] std::vector<StudyColumn> columns() const override {
        return {{"index"}, {"exponent", rateUnit(timeUnit_)}, {"uncertainty", rateUnit(timeUnit_)}};
    }

    void forEachRow(const std::function<void(std::span<const double>)>& take) const override {
        double index = 0;
        const LyapunovOutcome found = outcome();
        for (const Exponent& exponent : found.exponents) {
            take(std::array{++index, exponent.value, exponent.uncertainty});
        }
    }

protected:
    [[nodiscard]] std::size_t taskCount() const override { return 1; }

    void perform(Task& task) override {
        if (legTime_ < 1e-15 * (1 + transient_)) { // the clock could not tell the legs apart
            throw WorkError(Text::tr("The duration is too short to measure an exponent."));
        }
        const auto tracker =
            makePerturbationTracker(system_, values_, std::numeric_limits<std::size_t>::max());
        const auto growthUntil = [&](double time) {
            std::vector<double> growth = tracker->growthUntil(time, task.cancellation);
            noteStiffness(tracker->stiffSince());
            lacksDirections_ = tracker->hasDroppedDirections();
            task.advance(0.999 * time / endOfLeg(legCount - 1));
            return growth;
        };
        for (std::size_t leg = 1; leg <= legCount; ++leg) {
            growthUntil(transient_ * static_cast<double>(leg) / legCount);
        }
        for (std::size_t leg = 0; leg < legCount; ++leg) {
            const std::vector<double> growth = growthUntil(endOfLeg(leg));
            if (!isBounded(growth)) {
                throw WorkError(Text::tr("By t = %1 nearby runs have become one and the same, so the "
                                         "exponent is minus infinity.")
                                    .arg(roundedNumber(endOfLeg(leg), 6)));
            }
            const auto lock = lockResults();
            growth_.addLeg(endOfLeg(leg), growth, tracker->speed());
        }
    }

private:
    [[nodiscard]] double endOfLeg(std::size_t leg) const {
        return transient_ + static_cast<double>(leg + 1) * legTime_;
    }

    [[nodiscard]] LyapunovOutcome outcome() const {
        auto lock = lockResults();
        LyapunovOutcome found{growth_};
        lock.unlock();
        found.parts = phasesOf(system_, values_, found.growth);
        found.exponents = exponentsOf(found.growth, [&](std::size_t k) { return found.lastPart(k); });
        if (found.chaosEnded()) {
            found.whileChaotic =
                exponentsOf(found.growth, [&](std::size_t k) { return found.chaoticPart(k); });
        }
        return found;
    }

    [[nodiscard]] std::string roughly(double time) const {
        return withUnit(time < 100 ? roundedNumber(time, 2) : fixedNumber(10 * std::round(time / 10), 0),
                        timeUnit_);
    }

    [[nodiscard]] Text courseOf(const LyapunovOutcome& found) const {
        if (found.diesAwaySlowly()) {
            return Text::tr("Chaotic until about t = %1, then dying away, and at rest from about t = %2")
                .arg(roughly(found.endOfChaos()), roughly(found.lastPart().front().x));
        }
        return (found.growth.endsAtRest() ? Text::tr("Chaotic until about t = %1, then at rest")
                                          : Text::tr("Chaotic until about t = %1, then regular"))
            .arg(roughly(found.endOfChaos()));
    }

    [[nodiscard]] std::string exponentOfChaos(const LyapunovOutcome& found) const {
        return withUnit("λ₁ = " + measuredText(found.whileChaotic.front()), rateUnit(timeUnit_));
    }

    [[nodiscard]] std::vector<Readout> findingsOfPassingChaos(const LyapunovOutcome& found) const {
        return {
            {courseOf(found).str(),
             Text::tr("This is transient chaos. The slightest change of the start changes when it ends.")},
            {Text::tr("While chaotic: %1").arg(exponentOfChaos(found)).str(),
             Text::tr("The largest exponent of the first part. The others are those of what follows it.")}};
    }

    void addConclusions(const LyapunovOutcome& found, std::vector<Readout>& findings) const {
        const std::vector<Exponent>& exponents = found.exponents;
        const bool chaotic = isChaotic(found.lastPart()) && exponents.front().value > 0;
        if (lacksDirections_) {
            findings.push_back(
                {Text::tr("Largest exponents only").str(),
                 Text::tr("To follow every direction of so many stiff equations would take too long.")});
        } else if (exponents.size() > 1) {
            double sum = 0;
            for (const Exponent& exponent : exponents) {
                sum += exponent.value;
            }
            findings.push_back(
                {Text::tr("Sum of all %1: %2")
                     .arg(std::to_string(exponents.size()),
                          withUnit(fixedNumber(sum, 4), rateUnit(timeUnit_)))
                     .str(),
                 Text::tr("The rate at which volumes of states grow. Without losses it is zero.")});
            if (chaotic && exponents.front().differsFromZero() && zerosAreSettled(exponents)) {
                findings.push_back(
                    {Text::tr("Kaplan–Yorke dimension %1")
                         .arg(fixedNumber(kaplanYorkeDimension(exponents), 3))
                         .str(),
                     Text::tr("The dimension of the set that the motion fills. A fraction marks a "
                              "strange attractor.")});
            }
        } else if (const auto sizes = system_.studyAids->finiteErrors;
                   sizes && (chaotic || found.chaosEnded())) {
            findings.push_back({Text::tr("Largest exponent only, for errors from %1 to %2")
                                    .arg(sizes->low, sizes->high)
                                    .str(),
                                Text::tr("This rule switches on whole ticks. A smaller error takes longer to "
                                         "meet a switch, and so grows more slowly.")});
        } else if (!lacksDirections_ && system_.describeOwn(values_).stateChannels().size() > 1) {
            findings.push_back(
                {Text::tr("Largest exponent only").str(),
                 Text::tr(
                     "This motion has impacts, edges or limits, so it is measured with two nearby runs.")});
        }
        if (chaotic) {
            const double horizon = std::log(1000) / exponents.front().value;
            findings.push_back(
                {Text::tr("Prediction horizon %1").arg(withUnit(roundedNumber(horizon, 3), timeUnit_)).str(),
                 Text::tr("The time in which a small error grows a thousandfold: ln 1000 / λ₁.")});
        } else if (!found.chaosEnded()) {
            findings.push_back(
                {Text::tr("No sign of chaos").str(),
                 Text::tr("In this time small errors grow no more than they can in regular motion.")});
        }
    }

    const System& system_;
    Values values_;
    double transient_;
    double legTime_;
    Unit timeUnit_;
    Growth growth_;
    std::atomic<bool> lacksDirections_ = false;
};

} // namespace

const StudyDescriptor& LyapunovStudy::descriptor() {
    static const StudyDescriptor kind{
        .id = "lyapunov",
        .name = Text::tr("Lyapunov exponents"),
        .summary = Text::tr("Measures the Lyapunov exponents, largest first, with their uncertainties."),
        .question = Text::tr("How fast does a small error grow?"),
        .manualPage = "lyapunov.md",
        .examples = {"SYSTEM", "PRESET --duration 500 -o convergence.svg"},
        .plain =
            [](const System&, const Description&, const Values&) {
                return Study{LyapunovStudy{}, 20, 500};
            },
        .start = launchRequested<LyapunovJob>,
        .plotsOneRun = true,
        .plotsAgainstTime = true,
    };
    return kind;
}

} // namespace chaoslab
