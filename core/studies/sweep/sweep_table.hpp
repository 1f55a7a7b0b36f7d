#pragma once

#include "core/studies/study_job.hpp"
#include "core/studies/sweep/sweep_results.hpp"

// The table of one or more measures of the same runs: the direction, the keys, the start, and then each
// measure with its uncertainty.

namespace chaoslab {

struct SweepColumn {
    StudyColumn column;
    std::vector<std::string> texts; ///< as `StudyJob::textsOf` gives them
};

std::vector<SweepColumn> sweepColumns(std::span<const SweepPlan* const> measures);

/// A run has a row for each of its points, in which the other measures are repeated.
void forEachSweepRow(std::span<const SweepReadings> measures,
                     const std::function<void(std::span<const double>)>& take);

} // namespace chaoslab
