#pragma once

#include "core/fit/comparison.hpp"
#include "core/fit/least_squares.hpp"

namespace chaoslab {

/// A finished fit, with all that its remarks are drawn from.
struct FitFindings {
    const FitRequest& request;
    const std::vector<Key>& keys;
    const Comparison& comparison;
    const FitResult& result;
    FittedRows rows;
    const std::vector<Misfit>& misfits;
    const LeastSquares::ErrorEstimate& errors;
    bool atRest;
};

/// Whole sentences on what the data cannot determine, and on why the numbers might mislead.
Warnings remarksOn(const FitFindings& findings);

} // namespace chaoslab
