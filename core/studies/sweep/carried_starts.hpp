#pragma once

#include "core/studies/sweep/sweep_cases.hpp"
#include "core/systems/typed/drive_cycle.hpp"

#include <mutex>

namespace chaoslab {

/// The starts of a sweep in which each run begins where the last ended. In each row the runs go through the
/// columns, and then back. A start depends on nothing but its place, whichever thread asks.
class CarriedStarts {
public:
    /// `values` hold the solver, and the start of the first run. Throws InputError if a drive could not be
    /// handed on.
    CarriedStarts(const System& system, const Study& study, Values values);

    /// The State keys with which a row begins its run number `step`. It makes any runs before that one.
    Values at(std::size_t row, std::size_t step, Cancellation cancellation);

private:
    struct Chain {
        std::mutex extending;
        std::vector<Values> starts{1}; ///< guarded by `reading_`
    };

    /// 0 without a drive.
    [[nodiscard]] double drivePeriod(const Values& values) const;

    [[nodiscard]] Values endOf(const Values& start, std::size_t cell, Cancellation cancellation) const;

    const System& system_;
    SweepCases cases_;
    Values values_;
    double time_;
    std::optional<DriveCycle> undeclaredDrive_;
    std::vector<Chain> rows_;
    std::mutex reading_;
};

} // namespace chaoslab
