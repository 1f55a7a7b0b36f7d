#pragma once

#include "core/studies/job_pool.hpp"
#include "core/studies/sweep/sweep_results.hpp"

namespace chaoslab {

/// A sweep of one measure, in one direction.
class MeasureJob : public PooledJob {
public:
    explicit MeasureJob(SweepPlan plan);

    [[nodiscard]] double progress() const override;
    [[nodiscard]] Warnings warnings() const override;
    [[nodiscard]] Warnings caveats() const override;
    [[nodiscard]] std::vector<std::string> conclusions() const override;
    [[nodiscard]] StudyPlot plot() const override;
    [[nodiscard]] Values caseAt(Point point, std::optional<std::size_t> trace) const override;
    [[nodiscard]] std::vector<StudyColumn> columns() const override;
    void forEachRow(const std::function<void(std::span<const double>)>& take) const override;
    [[nodiscard]] std::vector<std::string> textsOf(std::size_t column) const override;

    [[nodiscard]] const SweepPlan& plan() const { return plan_; }

    /// It needs `lockResults` for as long as it is in use.
    [[nodiscard]] SweepReadings readings() const;
    using PooledJob::lockResults;

protected:
    [[nodiscard]] std::size_t taskCount() const override;
    void perform(Task& task) override;
    void meet(const PooledJob& other) override;

private:
    [[nodiscard]] bool takesQuickSteps() const;
    [[nodiscard]] Text counted(const Text& words, CellRemark remark) const;
    [[nodiscard]] bool typicalWillDo() const;
    [[nodiscard]] bool picturesTheAttractor() const;
    [[nodiscard]] Text inexactness() const;
    [[nodiscard]] std::size_t runNearest(Point point) const;

    const SweepPlan plan_;
    SweepResults results_;
    std::set<const MeasureJob*>
        sameAttractors_; ///< they differ only in their starts, and are numbered together
    const std::vector<StudyTrace> theory_;
    std::atomic<std::size_t> done_ = 0;
    std::optional<double> exactUntil_;
};

} // namespace chaoslab
