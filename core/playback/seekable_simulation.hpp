#pragma once

#include "core/run/simulation.hpp"

namespace chaoslab {

/// A simulation that can also go back: it restores a checkpoint and replays. Checkpoints are only a cache,
/// and thin out to stay within a budget.
class SeekableSimulation {
public:
    static constexpr std::size_t standardBudget = std::size_t{64} << 20;

    explicit SeekableSimulation(Run run, std::size_t budgetBytes = standardBudget);

    /// Keeps whatever it has computed that still holds for the new run.
    void setRun(Run run);

    /// The simulation at `time`. Throws as Simulation::advanceTo does, but stays usable.
    const Simulation& seek(double time, Cancellation cancellation = {});

    /// Makes the present quick to come back to, until the next bookmark.
    void bookmark();

    [[nodiscard]] std::size_t checkpointCount() const { return checkpoints_.size(); }

private:
    void restoreNearest(double time);
    void keepCheckpoint();

    std::shared_ptr<const Run> run_;
    std::size_t budgetBytes_;
    double spacing_ = 1; ///< s between checkpoints
    std::optional<Simulation> present_;
    std::optional<Simulation> bookmark_;
    std::vector<Simulation> checkpoints_; ///< in order of time
};

} // namespace chaoslab
