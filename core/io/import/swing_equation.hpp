#pragma once

#include "core/io/import/draft_measurement.hpp"

namespace chaoslab::measured {

/// Holds one or two measured angles against the equation that the arms of any pendulum obey, whatever their
/// masses and lengths: α = −a sin θ + b ω + c α′ cos Δ + d ω′² sin Δ, where the primes mark the other arm.
class SwingEquation {
public:
    SwingEquation(std::span<const double> times, std::vector<const DraftChannel*> arms);

    [[nodiscard]] bool hasEnoughRows() const { return samples_.size() >= 12; }

    /// The share of the accelerations that it leaves unexplained, if each of their numbers is `radians` and
    /// their zero may be anywhere.
    [[nodiscard]] double misfit(double radians) const;

    /// How plainly something pulls angles in radians towards this one, from −1 to 1.
    [[nodiscard]] double pullTowards(double angle) const;

private:
    struct Sample {
        double angle = 0, rate = 0, acceleration = 0;
    };

    /// Those of friction and of the other arm, then the sine and the cosine from `zero`, then the
    /// acceleration.
    [[nodiscard]] std::vector<std::vector<double>> termsOf(std::size_t arm, double radians,
                                                           double zero) const;

    std::size_t arms_;
    std::vector<std::array<Sample, 2>> samples_;
};

} // namespace chaoslab::measured
