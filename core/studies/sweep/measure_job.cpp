#include "core/studies/sweep/measure_job.hpp"

#include "core/run/settings.hpp"
#include "core/studies/sweep/regime.hpp"
#include "core/studies/sweep/sweep_plot.hpp"
#include "core/studies/sweep/sweep_table.hpp"
#include "core/studies/sweep/trust.hpp"
#include "core/studies/watched_channel.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {

MeasureJob::MeasureJob(SweepPlan plan)
    : plan_(std::move(plan)), results_(plan_), theory_(theoryOnMap(plan_)) {}

std::size_t MeasureJob::taskCount() const {
    return (plan_.cases.size() + plan_.cellsTogether - 1) / plan_.cellsTogether;
}

void MeasureJob::perform(Task& task) {
    // The cell with the same result by symmetry, or else this one. Only the earlier of the two is computed.
    const bool mirrored = plan_.mirroredAxes[0] || plan_.mirroredAxes[1];
    const auto imageOf = [&](std::size_t run) {
        return mirrored ? plan_.grid.reflected(run, plan_.mirroredAxes) : run;
    };
    const std::size_t first = task.number * plan_.cellsTogether;
    std::vector<std::size_t> runs;
    for (std::size_t turn = first; turn < std::min(first + plan_.cellsTogether, plan_.cases.size()); ++turn) {
        if (const std::size_t run = plan_.runInTurn(turn);
            !mirrored || !plan_.grid.precedes(imageOf(run), run)) {
            runs.push_back(run);
        }
    }
    if (runs.empty()) {
        return;
    }
    Values values = plan_.values;
    const auto caseAt = [&](std::size_t i) -> const Values& {
        values = plan_.caseOf(runs[i], std::move(values), task.cancellation);
        return values;
    };
    bool completes = false;
    const auto take = [&](std::size_t i, const CellReading& reading) {
        const std::size_t image = imageOf(runs[i]);
        const auto lock = lockResults();
        results_.keep(runs[i], reading);
        if (image != runs[i]) {
            results_.keep(image, reading);
        }
        done_ = results_.done;
        completes = results_.done == plan_.cases.size();
    };
    const auto reshaped =
        plan_.reshapes ? std::optional(plan_.evaluator.system.describe(caseAt(0))) : std::nullopt;
    plan_.evaluator.read(reshaped ? *reshaped : plan_.description,
                         {runs.size(), caseAt, plan_.sameParameters}, take, task.cancellation);
    if (completes) { // so nothing writes the results any more
        const std::optional<double> time = exactUntil(plan_, results_, task.cancellation);
        const auto lock = lockResults();
        exactUntil_ = time;
    }
}

double MeasureJob::progress() const {
    return static_cast<double>(done_) / static_cast<double>(plan_.cases.size());
}

Warnings MeasureJob::warnings() const {
    Warnings warnings = caveats();
    const auto lock = lockResults();
    if (results_.remarks.contains(CellRemark::ChaosEnded)) {
        warn(warnings, counted(warningOf(CellRemark::ChaosEnded), CellRemark::ChaosEnded));
    }
    if (exactUntil_ && typicalWillDo() && !picturesTheAttractor()) {
        warn(warnings, inexactness());
    }
    return warnings;
}

Warnings MeasureJob::caveats() const {
    Warnings warnings;
    for (const Key& key : plan_.cases.keys()) {
        if (plan_.isIdle(key)) {
            warn(warnings,
                 Text::tr("%1 has no effect with the present %2.").arg(key.id, key.condition.value().key));
        }
    }
    const auto lock = lockResults();
    for (const auto& [remark, count] : results_.remarks) {
        // The legend of a flip map says what its empty cells mean.
        const bool inLegend =
            remark == CellRemark::NoFlip && plan_.grid.axes().size() == 2 && count < plan_.cases.size();
        if (inLegend || remark == CellRemark::ChaosEnded) {
            continue;
        }
        const bool ofFraction =
            remark == CellRemark::Unsettled && plan_.sweep.measure.kind == MeasureKind::ChaoticFraction;
        const Text words = counted(
            ofFraction ? Text::tr("%1 of %2 starts are undecided in this time, and count as not chaotic.")
            : remark == CellRemark::Diverged && plan_.description.stepwise
                ? Text::tr("%1 of %2 cells diverged, and are empty.")
                : warningOf(remark),
            remark);
        warn(warnings,
             remark == CellRemark::CutShort ? words.arg(std::to_string(plan_.evaluator.mostPoints)) : words);
    }
    if (results_.stiffRuns > 0) {
        warn(warnings, Text::tr("%1 of %2 cells are stiff, so their method changes to rosenbrock "
                                "wherever that is quicker.")
                           .arg(std::to_string(results_.stiffRuns), std::to_string(plan_.cases.size())));
    }
    if (exactUntil_ && !typicalWillDo()) {
        warn(warnings, inexactness());
    }
    return warnings;
}

StudyPlot MeasureJob::plot() const {
    const auto lock = lockResults();
    StudyPlot plot = sweepPlot(readings());
    plot.traces.insert(plot.traces.end(), theory_.begin(), theory_.end());
    for (const std::string& link : plan_.sweep.links) {
        plot.findings.push_back(
            {Text::tr("With %1").arg(link).str(), Text::tr("This key follows the varied ones."), true});
    }
    if (plan_.cases.starts() > 1) {
        plot.findings.push_back(
            {Text::tr("%1 starts at each energy").arg(std::to_string(plan_.cases.starts())).str(),
             Text::tr("They are spread at random over all the states of that energy, in the same way every "
                      "time.")});
    }
    if (results_.remarks.contains(CellRemark::ChaosEnded)) {
        plot.findings.push_back({counted(Text::tr("Chaos ends in %1 of %2 cells, which show what follows it"),
                                         CellRemark::ChaosEnded)
                                     .str(),
                                 counted(warningOf(CellRemark::ChaosEnded), CellRemark::ChaosEnded), true});
    }
    const bool points = findsPoints(plan_.evaluator.measure.kind);
    if (plan_.evaluator.measure.kind == MeasureKind::Reversals) {
        const auto shown = [this](double time) {
            return withUnit(roundedNumber(time, 6), plan_.description.timeUnit);
        };
        plot.findings.push_back({Text::tr("Counted from t = %1 to %2")
                                     .arg(shown(plan_.evaluator.time.low), shown(plan_.evaluator.time.high))
                                     .str(),
                                 Text::tr("A motion that reverses in this time may still settle later.")});
    }
    if (exactUntil_ && typicalWillDo()) {
        const Text words = points ? Text::tr("In chaos the points are those of a typical run")
                                  : Text::tr("In chaos the values are those of a typical run");
        plot.findings.push_back({words.str(), inexactness(), true});
    }
    return plot;
}

bool MeasureJob::takesQuickSteps() const {
    return plan_.evaluator.inLanes > 0 && plan_.evaluator.faithful;
}

Text MeasureJob::counted(const Text& words, CellRemark remark) const {
    return words.arg(std::to_string(results_.remarks.at(remark)), std::to_string(plan_.cases.size()));
}

/// Whether the measure describes the motion as a whole, and the solver is not to blame for leaving it.
bool MeasureJob::typicalWillDo() const {
    const MeasureKind kind = plan_.evaluator.measure.kind;
    return plan_.evaluator.faithful && kind != MeasureKind::Final && kind != MeasureKind::FlipTime;
}

/// A bifurcation diagram whose cells forget their start within the transient is meant to be typical.
bool MeasureJob::picturesTheAttractor() const {
    return takesQuickSteps() && findsPoints(plan_.evaluator.measure.kind) &&
           exactUntil_.value() <= plan_.evaluator.time.low;
}

Text MeasureJob::inexactness() const {
    const Text words = takesQuickSteps()
                           ? Text::tr("After about t = %1 some cells show a typical motion, and not the "
                                      "exact one from their start. A sweep this large takes quick steps; "
                                      "an adaptive method stays exact for longer.")
                           : Text::tr("After about t = %1 some cells are no longer the exact motion from "
                                      "their start, because the solver's errors have grown too large.");
    return words.arg(withUnit(roundedNumber(exactUntil_.value(), 3), plan_.description.timeUnit));
}

void MeasureJob::meet(const PooledJob& other) {
    const auto* job = dynamic_cast<const MeasureJob*>(&other);
    if (!job || job == this || plan_.sweep.measure.kind != MeasureKind::Attractor ||
        job->plan_.sweep.measure != plan_.sweep.measure) {
        return;
    }
    const auto agrees = [&](const Key* key) {
        return key->role == KeyRole::State || plan_.values.find(key->id) == job->plan_.values.find(key->id);
    };
    if (std::ranges::all_of(plan_.description.keys(), agrees)) {
        sameAttractors_.insert(job);
    }
}

SweepReadings MeasureJob::readings() const {
    std::vector<std::vector<double>> otherTraits;
    for (const MeasureJob* job : sameAttractors_) {
        const auto lock = job->lockResults();
        std::ranges::copy(job->results_.points, std::back_inserter(otherTraits));
    }
    return {plan_, results_, std::move(otherTraits)};
}

std::vector<std::string> MeasureJob::conclusions() const {
    const auto lock = lockResults();
    const std::optional<FittedLine> line = lineThrough(readings());
    return line ? std::vector{line->finding.text} : std::vector<std::string>();
}

/// A cloud draws all the runs of a column over each other.
std::size_t MeasureJob::runNearest(Point point) const {
    const std::size_t cell = plan_.grid.nearestCell(point), starts = plan_.cases.starts();
    const MeasureKind kind = plan_.sweep.measure.kind;
    if (isMap(plan_.sweep, kind) || (starts == 1 && !findsPoints(kind))) {
        return cell * starts;
    }
    const std::size_t inAColumn = plan_.grid.rows() * starts, first = cell / plan_.grid.rows() * inAColumn;
    const SweepReadings found = readings();
    std::pair best(infinity, first);
    for (std::size_t run = first; run < first + inAColumn; ++run) {
        for (const double value : found.valuesOf(run)) {
            const double distance = std::abs(found.written(found.plotted(value) - point.y));
            best = distance < best.first ? std::pair(distance, run) : best;
        }
    }
    return best.second;
}

Values MeasureJob::caseAt(Point point, std::optional<std::size_t> /*trace*/) const {
    const auto lock = lockResults();
    const std::size_t run = runNearest(point);
    if (plan_.carried && results_.status[run] == SweepResults::Status::Waiting) {
        throw InputError(
            Text::tr("This run starts where the one before it ends, and that is not computed yet."));
    }
    const Values values = completedValues(plan_.evaluator.system, plan_.caseOf(run, plan_.values, {}), {});
    if (plan_.evaluator.measure.kind == MeasureKind::Regime &&
        results_.status[run] == SweepResults::Status::Done &&
        verdictOf(results_.numbers[run]) == Verdict::Stalled) {
        // When chaos ends depends on the last digit, so only the state in which it has ended is sure to stay
        // stalled.
        const std::unique_ptr<Trajectory> stalled = plan_.evaluator.system.start(values);
        stalled->advanceTo(plan_.evaluator.time.high, {});
        return values.with(stateOf(*stalled, plan_.evaluator.system.describe(values)));
    }
    return results_.leftLanes.contains(run) ? plan_.evaluator.outOfLanes(values) : values;
}

std::vector<StudyColumn> MeasureJob::columns() const {
    return transformed(sweepColumns(std::array{&plan_}), [](const SweepColumn& each) { return each.column; });
}

std::vector<std::string> MeasureJob::textsOf(std::size_t column) const {
    return sweepColumns(std::array{&plan_}).at(column).texts;
}

void MeasureJob::forEachRow(const std::function<void(std::span<const double>)>& take) const {
    const auto lock = lockResults();
    const SweepReadings found = readings();
    forEachSweepRow({&found, 1}, take);
}

} // namespace chaoslab
