#pragma once

#include "core/math/geometry.hpp"

#include <functional>
#include <span>
#include <vector>

namespace chaoslab {

/// Nonlinear least squares within limits, a step at a time, for residuals that may be many orders of
/// magnitude more sensitive to one combination of the unknowns than to another, as chaotic ones are. It takes
/// its differences along the principal axes that it last found, with a step to suit each.
class LeastSquares {
public:
    struct Unknown {
        double anchor; ///< a weak spring holds it here, so that it does not wander where the data are silent
        double scale;  ///< a large change; that far from the anchor costs as much as one residual of 1
        Range allowed;
    };

    struct Problem {
        std::vector<Unknown> unknowns;
        std::size_t count = 0;

        /// Fills `count` residuals, each in units of its noise. False if there are none for these values.
        /// Differences may ask for values just beyond what is allowed.
        std::function<bool(std::span<const double> values, std::span<double> residuals)> evaluate;
    };

    explicit LeastSquares(std::vector<double> values) : values_(std::move(values)) {}

    [[nodiscard]] const std::vector<double>& values() const { return values_; }

    struct Step {
        double gain;                  ///< by how much the sum of squares fell; 0 if no step was found
        std::vector<double> leverage; ///< for each residual, the share of its noise that the fit absorbs
    };

    /// One step of Levenberg and Marquardt's method. The problem may differ from step to step.
    Step takeStep(const Problem& problem);

    struct ErrorEstimate {
        std::vector<double> uncertainties; ///< standard deviations; `missing` for what is not determined

        /// Unknowns that can change together and leave the residuals as they are.
        struct DegenerateSet {
            std::vector<std::size_t> unknowns;
            bool commonFactor; ///< multiplying them all by one number is such a change
        };
        std::vector<DegenerateSet> degenerateSets;

        /// Of each pair of unknowns, row by row; `missing` for what is not determined.
        std::vector<double> correlations;

        /// For each unknown, how many times less certain it is than if the others were known.
        std::vector<double> inflations;
    };

    /// Without the springs. Each residual belongs to one of several `series`, within which its noise may be
    /// correlated. `scatter` is the true standard deviation of each series.
    ErrorEstimate estimateErrors(const Problem& problem, std::span<const std::size_t> series,
                                 std::span<const double> scatter);

private:
    struct Linearisation;
    Linearisation linearise(const Problem& problem);

    std::vector<double> values_;

    // Where to take the next differences: along axes_[k] * steps_[k], with each unknown in its scale.
    std::vector<double> axes_; ///< an orthogonal matrix, column by column
    std::vector<double> steps_;
    std::vector<double> scales_;
};

} // namespace chaoslab
