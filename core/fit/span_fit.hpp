#pragma once

#include "core/fit/comparison.hpp"
#include "core/fit/least_squares.hpp"

namespace chaoslab {

/// A fit to the first rows of a measurement, which can be lengthened. A chaotic run strays from the data
/// unless its values are nearly right, so each span is fitted from the values of a shorter one. A copy is a
/// stage to return to.
class SpanFit {
public:
    /// `comparison` must outlive it. `guess` has a value for each of `keys`.
    SpanFit(const Comparison& comparison, std::vector<Key> keys, std::vector<double> guess);

    /// Takes in further rows, about as far as the present values foretell them, and fits those too. Throws
    /// Error if the model cannot be run that far.
    void lengthen();

    /// Converges fully, and lets go of the guess. Returns whether it came to rest.
    bool converge(const std::function<void(double)>& progress);

    [[nodiscard]] LeastSquares::ErrorEstimate estimateErrors();

    [[nodiscard]] FittedRows rows() const { return rows_; }
    [[nodiscard]] const std::vector<double>& values() const { return solver_.values(); }

    /// Whether the free keys have any effect on a target.
    [[nodiscard]] bool bearsOn(std::size_t target) const { return absorbed_[target] > 1e-6; }

private:
    [[nodiscard]] std::size_t nextEnd() const;
    [[nodiscard]] LeastSquares::Problem problem(std::span<const double> anchors) const;
    [[nodiscard]] double weightingNoise(std::size_t target) const;
    void estimateScatter();

    /// Returns the gain as a share of the mean squared residual.
    double step(std::span<const double> anchors);

    const Comparison* comparison_;
    std::vector<Key> keys_;
    std::vector<double> guess_;
    LeastSquares solver_;
    FittedRows rows_;
    std::vector<std::size_t> layout_;
    double meanSquare_ = 1; ///< of the weighted residuals

    // For each target.
    std::vector<double> scatter_;  ///< the standard deviation of its noise, going by the residuals
    std::vector<double> absorbed_; ///< the degrees of freedom that the fit takes from it
};

} // namespace chaoslab
