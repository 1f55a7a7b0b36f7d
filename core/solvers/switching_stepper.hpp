#pragma once

#include "core/math/dual.hpp"
#include "core/solvers/model_state.hpp"
#include "core/solvers/number_types.hpp"
#include "core/solvers/stiffness_switch.hpp"

namespace chaoslab {

/// Runs the equations on duals, once for each variable and once for the time.
template <class M>
void findDerivatives(const Rates<M>& flow, std::span<const double> state, double time,
                     std::span<double> out) {
    using Number = Dual<double>;
    const auto p = [&] {
        if constexpr (RunsOnAnyNumber<M>) {
            return parametersAs<M, Number>(flow.parameters);
        } else {
            return flow.parameters;
        }
    }();
    const std::size_t size = state.size();
    std::vector<Number> in(state.begin(), state.end()), rates(size);
    in.emplace_back(time);
    for (std::size_t column = 0; column <= size; ++column) {
        in[column].slope = 1;
        flow.model.derivative(p, flow.mode, in.back(), std::span<const Number>(in).first(size),
                              std::span(rates));
        in[column].slope = 0;
        std::ranges::transform(rates, &out[column * size], &Number::slope);
    }
}

/// They refer to `flow`.
template <class M>
StiffEquations stiffEquationsOf(const Rates<M>& flow, std::span<const double> start) {
    const StateLayout& layout = flow.model.layout();
    return {[&flow](std::span<const double> state, double time, std::span<double> out) {
                flow.model.derivative(flow.parameters, flow.mode, time, state, out);
            },
            [&flow](std::span<const double> state, double time, std::span<double> out) {
                findDerivatives(flow, state, time, out);
            },
            layout.dimensionOf(start), layout.autonomous, layout.anySize};
}

/// A stepper, as in stepper.hpp, that is an adaptive `Explicit` one while the equations are not stiff, and
/// the Rosenbrock method while they are.
template <class M, class Explicit>
class SwitchingStepper {
public:
    using State = typename M::State;

    SwitchingStepper(double tolerance, std::size_t variables, bool alwaysRosenbrock)
        : explicit_(tolerance), switch_(tolerance, variables, alwaysRosenbrock) {}

    void restart() { explicit_.restart(); }

    double step(const Rates<M>& rates, const State& from, double time, double longest, State& to) {
        if (rates.model.layout().anySize && largest_ < 1) {
            followSize(std::span(from).first(rates.model.layout().dimensionOf(from)),
                       rates.leastSize(from, time));
        }
        if (switch_.isOn()) [[unlikely]] {
            switch_.review();
        } else if (switch_.isTrialDue()) [[unlikely]] {
            switch_.makeTrial(stiffEquationsOf(rates, from), from, time, explicit_.length(), longest);
        }
        if (!switch_.isOn()) [[likely]] {
            try {
                const double end = explicit_.step(rates, from, time, longest, to);
                switch_.countExplicitStep(explicit_.length());
                return end;
            } catch (const Divergence&) {
                switch_.turnOn(); // which tells extreme stiffness from a singularity
            }
        }
        explicit_.restart();
        return switch_.step(stiffEquationsOf(rates, from), from, time, longest, to);
    }

    [[nodiscard]] double length() const {
        return switch_.isOn() ? switch_.stepper.length() : explicit_.length();
    }

    void within(const Rates<M>& rates, const State& from, double time, double elapsed, State& to) const {
        if (switch_.isOn()) [[unlikely]] {
            switch_.stepper.within(from, elapsed, to);
        } else {
            explicit_.within(rates, from, time, elapsed, to);
        }
    }

    [[nodiscard]] std::optional<double> stiffSince() const { return switch_.stiffSince(); }

private:
    /// An error is small only beside the state. Its greatest size so far counts, because what decays to
    /// nothing is left with the rounding of what it was.
    void followSize(std::span<const double> motion, double least) {
        const double size = std::max(std::abs(motion[runawayIn(motion).variable]), least);
        if (size > largest_) {
            largest_ = size;
            const double scale = std::clamp(size, 1e-200, 1.0);
            switch_.stepper.setScale(scale);
            if constexpr (requires { explicit_.setScale(scale); }) {
                explicit_.setScale(scale);
            }
        }
    }

    Explicit explicit_;
    StiffnessSwitch switch_;
    double largest_ = 0;
};

} // namespace chaoslab
