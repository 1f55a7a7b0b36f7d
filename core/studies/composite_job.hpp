#pragma once

#include "core/studies/combined_plot.hpp"
#include "core/studies/job_pool.hpp"

namespace chaoslab {

/// A study made of other studies, whose tasks it performs on its own threads. Its plot lays their curves over
/// each other or gives each a panel, and its table holds their rows in turn.
class CompositeJob : public PooledJob {
public:
    struct Member {
        std::string label;             ///< "m₂ = 2 kg"
        std::unique_ptr<StudyJob> job; ///< a PooledJob that was launched with no threads
    };

    CompositeJob(std::vector<Member> members, Kinship kinship);

    [[nodiscard]] double progress() const override;
    [[nodiscard]] Warnings warnings() const override;
    [[nodiscard]] Warnings caveats() const override;
    [[nodiscard]] std::vector<std::string> conclusions() const override;
    [[nodiscard]] bool hasConverged() const override;
    [[nodiscard]] StudyPlot plot() const override;
    [[nodiscard]] Values caseAt(Point point, std::optional<std::size_t> trace) const override;
    [[nodiscard]] Values caseInPanel(std::size_t panel, Point point,
                                     std::optional<std::size_t> trace) const override;
    [[nodiscard]] std::vector<StudyColumn> columns() const override;
    void forEachRow(const std::function<void(std::span<const double>)>& take) const override;
    [[nodiscard]] std::vector<std::string> textsOf(std::size_t column) const override;

protected:
    [[nodiscard]] std::size_t taskCount() const override { return members_.size() * mostTasks_; }
    void perform(Task& task) override;

    [[nodiscard]] const std::vector<Member>& members() const { return members_; }

private:
    /// The jobs that do the work, however deep they lie.
    static std::vector<PooledJob*> partsOf(StudyJob& job);

    [[nodiscard]] std::vector<std::string> gathered(std::vector<std::string> (StudyJob::*words)()
                                                        const) const;

    std::vector<Member> members_;
    Kinship kinship_;
    std::size_t mostTasks_ = 0; ///< of a member
};

} // namespace chaoslab
