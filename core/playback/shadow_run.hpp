#pragma once

#include "core/run/motion_ranges.hpp"
#include "core/run/simulation.hpp"

namespace chaoslab {

/// Finds out until when a run is *the* trajectory from its starting values. Beside it runs a shadow with the
/// best method, a tighter tolerance and a nudge at the level of rounding. Once the two differ by 1% of the
/// motion's range, the run is only a typical one.
class ShadowRun {
public:
    explicit ShadowRun(const Run& run);

    /// Compares on to `time`, and returns when the two parted, if they have. Throws only Cancelled, after
    /// which it is of no further use.
    std::optional<double> partingBy(double time, Cancellation cancellation = {});

private:
    void measureFirstRanges(Cancellation cancellation);
    bool differAt(double time, Cancellation cancellation);

    Simulation run_;
    Simulation shadow_;
    MotionRanges ranges_;
    std::vector<double> runRow_, shadowRow_;
    std::int64_t nextSample_ = 0;
    int samplesApart_ = 0;
    std::optional<double> parting_;
};

} // namespace chaoslab
