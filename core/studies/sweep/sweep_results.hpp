#pragma once

#include "core/studies/sweep/lazy_vector.hpp"
#include "core/studies/sweep/sweep_plan.hpp"

#include <map>
#include <set>

namespace chaoslab {

/// What a sweep of one measure has found so far, run by run.
struct SweepResults {
    enum class Status : std::uint8_t { Waiting, Done, Remarked, Diverged };

    explicit SweepResults(const SweepPlan& plan);

    void keep(std::size_t run, const CellReading& reading);

    std::size_t done = 0;
    LazyVector<Status> status;
    LazyVector<double> numbers;                ///< for a measure that is one number
    LazyVector<double> uncertainties;          ///< for one that has them
    LazyVector<double> ways;                   ///< for attractors, as in CellReading
    std::vector<std::vector<double>> points;   ///< for peaks and strobed points, or an attractor's traits
    std::set<std::size_t> leftLanes;           ///< as in CellReading
    std::map<CellRemark, std::size_t> remarks; ///< how many runs have each
    std::size_t stiffRuns = 0;
};

/// The results as the table and the plot show them. Attractors have their numbers, and each run holds the
/// chaotic fraction of its cell. It refers to the results, which must not change while it lives.
class SweepReadings {
public:
    /// Attractors are numbered together with those of `otherTraits`.
    SweepReadings(const SweepPlan& plan, const SweepResults& results,
                  std::vector<std::vector<double>> otherTraits = {});
    SweepReadings(const SweepReadings&) = delete;
    SweepReadings(SweepReadings&&) = default;

    /// One for each of the run's rows.
    [[nodiscard]] std::span<const double> valuesOf(std::size_t run) const;
    [[nodiscard]] double uncertaintyOf(std::size_t run) const;

    /// A value as it is written: an angle among points is brought within half a turn of zero.
    [[nodiscard]] double written(double value) const;

    /// A value as it is plotted. A category is its index, and attractors count from 1.
    [[nodiscard]] double plotted(double value) const;

    const SweepPlan& plan;
    const SweepResults& results;
    StudyAxis axis; ///< of the measure, without a range

private:
    void countChaos();

    std::vector<double> derived_;       ///< attractors by run, or fractions by cell
    std::vector<double> uncertainties_; ///< of the fractions
    std::optional<double> turn_;
};

} // namespace chaoslab
