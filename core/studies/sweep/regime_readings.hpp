#pragma once

#include "core/solvers/kernels/growth.hpp"
#include "core/studies/crossings.hpp"
#include "core/studies/sweep/measures.hpp"

namespace chaoslab {

/// How the runs of several cases are made, in lanes or one by one. A case that diverges is passed over.
struct RegimeRuns {
    using TakeRun = std::function<void(std::size_t index, Trajectory& run)>;

    /// Shows `take` the run of each case, which can be read from `time.low` on.
    std::function<void(std::span<const Values> cases, Range time, const TakeRun& take)> follow;

    /// The growth of an error in each, over the time that is measured.
    std::function<std::vector<std::optional<Growth>>(std::span<const Values> cases)> growths;
};

/// The measure `regime` or `attractor` of each case. It does no more work on one than its verdict needs.
std::vector<CellReading> readRegimes(MeasureKind kind, const ChannelWatch& watch,
                                     std::span<const Values> cases, const RegimeRuns& runs);

} // namespace chaoslab
