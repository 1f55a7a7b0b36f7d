#include "core/studies/sweep/sweep_job.hpp"

#include "core/run/settings.hpp"
#include "core/studies/common_fields.hpp"
#include "core/studies/job_pool.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/sweep/measures.hpp"
#include "core/studies/sweep/sweep_plan.hpp"
#include "core/studies/sweep/trust.hpp"
#include "core/studies/watched_channel.hpp"

#include <map>

namespace chaoslab {
namespace {

class SweepJob : public PooledJob {
public:
    SweepJob(const System& system, const Study& study) : system_(system), plan_(system, study) {
        const std::size_t cells = plan_.grid.size();
        results_.status.resize(cells);
        if (findsPoints(plan_.evaluator.measure.kind)) {
            results_.points.resize(cells);
        } else {
            results_.numbers.resize(cells);
        }
    }

    [[nodiscard]] double progress() const override {
        return static_cast<double>(done_) / static_cast<double>(plan_.grid.size());
    }

    [[nodiscard]] Warnings warnings() const override {
        Warnings warnings = caveats();
        const auto lock = lockResults();
        if (remarks_.contains(CellRemark::ChaosEnded)) {
            warn(warnings, counted(warningOf(CellRemark::ChaosEnded), CellRemark::ChaosEnded));
        }
        if (exactUntil_ && typicalWillDo() && !picturesTheAttractor()) {
            warn(warnings, inexactness());
        }
        return warnings;
    }

    [[nodiscard]] Warnings caveats() const override {
        Warnings warnings;
        for (const Variation& axis : plan_.grid.axes()) {
            if (const Key& key = plan_.description.key(axis.key); !key.appliesTo(plan_.values)) {
                warn(
                    warnings,
                    Text::tr("%1 has no effect with the present %2.").arg(key.id, key.condition.value().key));
            }
        }
        const auto lock = lockResults();
        for (const auto& [remark, count] : remarks_) {
            // The legend of a flip map says what its empty cells mean.
            const bool inLegend =
                remark == CellRemark::NoFlip && plan_.grid.axes().size() == 2 && count < plan_.grid.size();
            if (inLegend || remark == CellRemark::ChaosEnded) {
                continue;
            }
            const Text words = counted(warningOf(remark), remark);
            warn(warnings, remark == CellRemark::CutShort
                               ? words.arg(std::to_string(plan_.evaluator.mostPoints))
                               : words);
        }
        if (stiffCells_ > 0) {
            warn(warnings, Text::tr("%1 of %2 cells are stiff, so their method changes to rosenbrock "
                                    "wherever that is quicker.")
                               .arg(std::to_string(stiffCells_), std::to_string(plan_.grid.size())));
        }
        if (exactUntil_ && !typicalWillDo()) {
            warn(warnings, inexactness());
        }
        return warnings;
    }

    [[nodiscard]] StudyPlot plot() const override {
        const auto lock = lockResults();
        StudyPlot plot = sweepPlot(plan_, results_, done_);
        if (remarks_.contains(CellRemark::ChaosEnded)) {
            plot.findings.push_back(
                {counted(Text::tr("Chaos ends in %1 of %2 cells, which show what follows it"),
                         CellRemark::ChaosEnded)
                     .str(),
                 counted(warningOf(CellRemark::ChaosEnded), CellRemark::ChaosEnded)});
        }
        const bool points = findsPoints(plan_.evaluator.measure.kind);
        if (plan_.evaluator.measure.kind == MeasureKind::Reversals) {
            const auto shown = [this](double time) {
                return withUnit(roundedNumber(time, 6), plan_.description.timeUnit);
            };
            plot.findings.push_back(
                {Text::tr("Counted from t = %1 to %2")
                     .arg(shown(plan_.evaluator.time.low), shown(plan_.evaluator.time.high))
                     .str(),
                 Text::tr("A motion that reverses in this time may still settle later.")});
        }
        if (exactUntil_ && typicalWillDo()) {
            const Text words = points ? Text::tr("In chaos the points are those of a typical run")
                                      : Text::tr("In chaos the values are those of a typical run");
            plot.findings.push_back({words.str(), inexactness()});
        }
        return plot;
    }

    [[nodiscard]] Values caseAt(Point point, std::optional<std::size_t> /*trace*/) const override {
        std::size_t cell = plan_.grid.nearestCell(point);
        if (findsPoints(plan_.evaluator.measure.kind)) {
            cell = cellWithPointNearest(cell / plan_.grid.rows(), point.y);
        }
        const Values values = completedValues(system_, plan_.grid.caseOf(cell, plan_.values), {});
        const auto lock = lockResults();
        return results_.leftLanes.contains(cell) ? plan_.evaluator.outOfLanes(values) : values;
    }

    [[nodiscard]] std::vector<StudyColumn> columns() const override {
        std::vector<StudyColumn> columns;
        for (const Variation& axis : plan_.grid.axes()) {
            columns.push_back({axis.key, plan_.description.key(axis.key).unit});
        }
        columns.push_back({measureText(plan_.evaluator.measure), measuredUnit()});
        return columns;
    }

    void forEachRow(const std::function<void(std::span<const double>)>& take) const override {
        const auto lock = lockResults();
        std::vector<double> row(plan_.grid.axes().size() + 1);
        for (std::size_t cell = 0; cell < plan_.grid.size(); ++cell) {
            for (std::size_t axis = 0; axis + 1 < row.size(); ++axis) {
                row[axis] = plan_.grid.valueOf(axis, cell);
            }
            for (const double value : valuesIn(cell)) {
                row.back() = value;
                take(row);
            }
        }
    }

protected:
    [[nodiscard]] std::size_t taskCount() const override {
        return (plan_.grid.size() + plan_.cellsTogether - 1) / plan_.cellsTogether;
    }

    void perform(Task& task) override {
        const std::size_t first = task.number * plan_.cellsTogether;
        std::vector<std::size_t> cells;
        for (std::size_t turn = first; turn < std::min(first + plan_.cellsTogether, plan_.grid.size());
             ++turn) {
            if (const std::size_t cell = plan_.grid.cellInTurn(turn);
                !plan_.grid.precedes(imageOf(cell), cell)) {
                cells.push_back(cell);
            }
        }
        if (cells.empty()) {
            return;
        }
        Values values = plan_.values;
        const auto caseAt = [&](std::size_t i) -> const Values& {
            values = plan_.grid.caseOf(cells[i], std::move(values));
            if (system_.checkTogether) {
                system_.checkTogether(values);
            }
            return values;
        };
        bool completes = false;
        const auto take = [&](std::size_t i, const CellReading& reading) {
            const std::size_t image = imageOf(cells[i]);
            const auto lock = lockResults();
            keep(cells[i], reading);
            if (image != cells[i]) {
                keep(image, reading);
            }
            completes = done_ == plan_.grid.size();
        };
        const auto reshaped = plan_.reshapes ? std::optional(system_.describe(caseAt(0))) : std::nullopt;
        plan_.evaluator.read(reshaped ? *reshaped : plan_.description,
                             {cells.size(), caseAt, plan_.sameParameters}, take, task.cancellation);
        if (completes) { // so nothing writes the results any more
            const std::optional<double> time = exactUntil(plan_, results_, task.cancellation);
            const auto lock = lockResults();
            exactUntil_ = time;
        }
    }

private:
    using Status = SweepResults::Status;

    [[nodiscard]] bool takesQuickSteps() const {
        return plan_.evaluator.inLanes > 0 && plan_.evaluator.faithful;
    }

    [[nodiscard]] Text counted(const Text& words, CellRemark remark) const {
        return words.arg(std::to_string(remarks_.at(remark)), std::to_string(plan_.grid.size()));
    }

    /// Whether the measure describes the motion as a whole, and the solver is not to blame for leaving it.
    [[nodiscard]] bool typicalWillDo() const {
        const MeasureKind kind = plan_.evaluator.measure.kind;
        return plan_.evaluator.faithful && kind != MeasureKind::Final && kind != MeasureKind::FlipTime;
    }

    /// A bifurcation diagram whose cells forget their start within the transient is meant to be typical.
    [[nodiscard]] bool picturesTheAttractor() const {
        return takesQuickSteps() && findsPoints(plan_.evaluator.measure.kind) &&
               exactUntil_.value() <= plan_.evaluator.time.low;
    }

    [[nodiscard]] Text inexactness() const {
        const Text words = takesQuickSteps()
                               ? Text::tr("After about t = %1 some cells show a typical motion, and not the "
                                          "exact one from their start. A sweep this large takes quick steps; "
                                          "an adaptive method stays exact for longer.")
                               : Text::tr("After about t = %1 some cells are no longer the exact motion from "
                                          "their start, because the solver's errors have grown too large.");
        return words.arg(withUnit(roundedNumber(exactUntil_.value(), 3), plan_.description.timeUnit));
    }

    /// The cell with the same result by symmetry, or else this one. Only the earlier of the two is computed.
    [[nodiscard]] std::size_t imageOf(std::size_t cell) const {
        return plan_.grid.reflected(cell, plan_.mirroredAxes);
    }

    void keep(std::size_t cell, const CellReading& reading) {
        ++done_;
        results_.status[cell] = reading.remark == CellRemark::Diverged ? Status::Diverged : Status::Done;
        stiffCells_ += reading.stiff ? 1 : 0;
        if (reading.leftLanes) {
            results_.leftLanes.insert(cell);
        }
        if (reading.remark != CellRemark::None) {
            ++remarks_[reading.remark];
        }
        if (!results_.points.empty()) {
            results_.points[cell] = reading.values;
        } else {
            results_.numbers[cell] = reading.values.empty() ? missing : reading.values.front();
        }
    }

    /// One for each of the cell's rows.
    [[nodiscard]] std::span<const double> valuesIn(std::size_t cell) const {
        if (results_.status[cell] == Status::Diverged ||
            (results_.status[cell] == Status::Waiting && results_.points.empty())) {
            return {&missing, 1};
        }
        return results_.points.empty() ? std::span(&results_.numbers[cell], 1)
                                       : std::span(results_.points[cell]);
    }

    [[nodiscard]] Unit measuredUnit() const {
        return axisOf(plan_.description, plan_.evaluator.measure).unit;
    }

    /// A bifurcation diagram draws all the cells of a column over each other.
    [[nodiscard]] std::size_t cellWithPointNearest(std::size_t column, double y) const {
        const std::optional<double> turn = fullTurn(measuredUnit());
        const auto lock = lockResults();
        std::pair best(infinity, plan_.grid.cell(column, 0));
        for (std::size_t row = 0; row < plan_.grid.rows(); ++row) {
            const std::size_t cell = plan_.grid.cell(column, row);
            for (const double value : results_.points[cell]) {
                best = std::min(best, {std::abs(turn ? std::remainder(value - y, *turn) : value - y), cell});
            }
        }
        return best.second;
    }

    const System& system_;
    const SweepPlan plan_;
    SweepResults results_;
    std::atomic<std::size_t> done_ = 0;
    std::map<CellRemark, std::size_t> remarks_; ///< how many cells have each
    std::size_t stiffCells_ = 0;
    std::optional<double> exactUntil_;
};

} // namespace

void checkSweep(const System& system, const Study& study) {
 checkedGrid(system, study);
}

std::unique_ptr<StudyJob> startSweep(const StudyRequest& request) {
    Study study = request.study;
    if (study.tolerance) { // left to itself, a sweep may choose fixed steps
        study.method = methodAsked(request.system, study);
    }
    return launch<SweepJob>(request.threads, request.system, study);
}

} // namespace chaoslab
