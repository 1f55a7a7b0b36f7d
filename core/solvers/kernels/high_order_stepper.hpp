#pragma once

#include "core/math/geometry.hpp"
#include "core/solvers/divergence.hpp"

#include <boost/numeric/odeint/stepper/runge_kutta_fehlberg78.hpp>

namespace chaoslab {

/// Fehlberg's method of order 8, as a stepper in the sense of stepper.hpp. For twelve digits it needs a fifth
/// of the work of Dormand–Prince.
class HighOrderStepper {
public:
    using State = std::vector<double>;

    /// The error that a step may make in each component.
    explicit HighOrderStepper(State allowed)
        : allowed_(std::move(allowed)), slope_(allowed_), error_(allowed_) {}

    void restart() {}

    double step(const auto& rates, const State& from, double time, double longest, State& to) {
        rates(from, slope_, time);
        while (true) {
            const double end = time + std::min(proposed_, longest), length = end - time;
            if (!(length > 1e-14 * time + 1e-100 && length < 1e100)) {
                proposed_ = firstStep;
                throw divergedAt(time, Method::Dopri5);
            }
            method_.do_step(std::cref(rates), from, slope_, time, to, length, error_);
            double worst = isBounded(to) ? 0 : infinity;
            for (std::size_t i = 0; i < to.size(); ++i) {
                worst = std::max(worst, std::abs(error_[i]) / (allowed_[i] + 1e-14 * std::abs(from[i])));
            }
            proposed_ = length * std::clamp(0.85 * std::pow(worst, -0.125), 0.2, 4.0);
            if (worst <= 1) {
                return end;
            }
        }
    }

    void within(const auto& rates, const State& from, double time, double elapsed, State& to) {
        method_.do_step(std::cref(rates), from, slope_, time, to, elapsed);
    }

private:
    static constexpr double firstStep = 0.01;

    State allowed_, slope_, error_;
    double proposed_ = firstStep;
    boost::numeric::odeint::runge_kutta_fehlberg78<State> method_;
};

} // namespace chaoslab
