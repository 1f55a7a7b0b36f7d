#pragma once

#include "core/solvers/divergence.hpp"
#include "core/solvers/taylor_series.hpp"

namespace chaoslab {

/// A stepper, as in stepper.hpp, that sums the solution's Taylor series. The series is its dense output too,
/// and tells how long the step may be before it is taken, so no step is ever rejected.
template <class M>
class TaylorStepper {
public:
    using State = typename M::State;

    explicit TaylorStepper(double tolerance) : tolerance_(tolerance) {}

    void restart() { fresh_ = true; }

    double step(const Rates<M>& rates, const State& from, double time, double longest, State& to) {
        const bool first = std::exchange(fresh_, false);
        if (first) {
            wrapped_ = from;
            turns_ = from; // for its size
            std::ranges::fill(turns_, 0);
        }
        wrapAngles(rates.model.layout().angles);
        series_.expand(rates, time, wrapped_);
        if (rates.model.layout().anySize) {
            followSize(largest_ < 1 ? rates.leastSize(from, time) : 0);
        }

        // Rounded so that the clock advances by exactly the step that the state does.
        double end = time + std::min({allowedLength(first), longest, longestAdaptiveStep});
        while (rates.model.layout().unproven && end - time > shortestAdaptiveStep &&
               !(fits(rates, time, end - time, to) && fits(rates, time, 0.47 * (end - time), to))) {
            end = time + 0.4 * (end - time);
        }
        length_ = end - time;
        if (!(length_ > shortestAdaptiveStep)) {
            throw divergedAt(time, Method::Taylor);
        }
        series_.sum(length_, wrapped_);
        to = wrapped_;
        addTurns(rates.model.layout().angles, to);
        return end;
    }

    [[nodiscard]] double length() const { return length_; }

    void within(const Rates<M>& rates, const State& /*from*/, double /*time*/, double elapsed,
                State& to) const {
        series_.sum(elapsed, to);
        addTurns(rates.model.layout().angles, to);
    }

private:
    /// An error is small only beside the state. A state of 0 is measured by the first term that moves it.
    void followSize(double least) {
        double size = 0;
        for (std::size_t k = 0; k <= jetOrder && size == 0; ++k) {
            size = series_.sizeOfTerm(k);
        }
        largest_ = std::max({largest_, size, least});
        scale_ = largest_ > 0 ? std::min(largest_, 1.0) : 1;
    }

    /// Whether the series still obeys the equations after so long. Its last terms do not tell where a tanh is
    /// saturated, where terms vanish by chance, or where a root passes through zero.
    bool fits(const Rates<M>& rates, double time, double elapsed, State& scratch) {
        scratch = endRates_ = wrapped_;
        series_.sum(elapsed, scratch);
        rates(scratch, endRates_, time + elapsed);
        const double speed = series_.sizeOfTerm(1) + elapsed * series_.sizeOfTerm(2);
        const double rounding = 1e-15 * time * speed; // of the clock
        const double size = scale_ + series_.sizeOfTerm(0) + elapsed * speed;
        return elapsed * series_.defect(elapsed, endRates_) <=
               std::max(10 * tolerance_, 1e-14) * size + rounding;
    }

    /// An angle of 1000 would lose three digits to rounding in every step.
    void wrapAngles(std::span<const std::size_t> angles) {
        for (const std::size_t i : angles) {
            if (double& angle = wrapped_[i]; std::abs(angle) > pi) {
                const double rest = wrappedAngle(angle);
                turns_[i] += std::round((angle - rest) / (2 * pi));
                angle = rest;
            }
        }
    }

    /// With one rounding, so that it undoes `wrapAngles` exactly.
    void addTurns(std::span<const std::size_t> angles, State& state) const {
        for (const std::size_t i : angles) {
            state[i] = std::fma(turns_[i], 2 * pi, state[i]);
        }
    }

    /// The step in which neither of the last two terms exceeds the tolerance (Jorba and Zou, 2005); one alone
    /// may vanish by symmetry. The order is the same at every tolerance, so a tighter one always means a
    /// shorter step. 0 if the series has overflowed.
    ///
    /// A start can be more symmetric still: let go from level, a pendulum's angle has only every fourth term.
    /// So the `first` step checks the last two against the two before.
    [[nodiscard]] double allowedLength(bool first) const {
        constexpr double safety = 0.8; // makes the last term about a hundredth of the tolerance
        const auto lengthFor = [&](std::size_t k) {
            const double size = series_.sizeOfTerm(k);
            return std::isfinite(size) ? std::pow(tolerance_ * scale_ / size, 1 / static_cast<double>(k)) : 0;
        };
        const double length = std::min(lengthFor(jetOrder - 1), lengthFor(jetOrder));
        const double earlier = first ? std::min(lengthFor(jetOrder - 3), lengthFor(jetOrder - 2)) : length;
        constexpr double suspicious = 0.6; // the two pairs usually agree to a fifth
        return safety * (earlier < suspicious * length ? earlier : length);
    }

    double tolerance_;
    double largest_ = 0; ///< the size of the state so far
    double scale_ = 1;   ///< of the tolerance
    TaylorSeries<M> series_;
    State wrapped_{};  ///< the state at the end of the step, less `turns_`
    State endRates_{}; ///< scratch space
    State turns_{};    ///< of each angle
    double length_ = 0;
    bool fresh_ = true;
};

} // namespace chaoslab
