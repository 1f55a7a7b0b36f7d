#pragma once

#include "core/solvers/event_locator.hpp"
#include "core/solvers/flow_parts.hpp"
#include "core/solvers/state_edit.hpp"
#include "core/solvers/stepper.hpp"
#include "core/solvers/taylor_stepper.hpp"

#include <variant>

// Slow to compile: include it only in the source file of a system.

namespace chaoslab {

template <class S>
struct SteppersOf {
    using Any = std::variant<FixedStepper<typename S::State>, AdaptiveStepper<typename S::State>>;
};

template <AnalyticEquations S>
struct SteppersOf<S> {
    using Any =
        std::variant<FixedStepper<typename S::State>, AdaptiveStepper<typename S::State>, TaylorStepper<S>>;
};

/// Integrates differential equations from event to event. It always holds the one step that covers the
/// present, and reads the present off that step, so no step ever depends on when it is looked at.
template <FlowEquations S>
class Flow final : public Trajectory {
public:
    static std::unique_ptr<Trajectory> start(const Values& values) { return std::make_unique<Flow>(values); }

    /// Those that the equations allow, the most accurate last.
    static std::vector<Method> methods() {
        using enum Method;
        std::vector<Method> allowed{Euler, SemiImplicitEuler, Rk4, Dopri5, Taylor};
        std::erase_if(allowed, [](Method method) {
            return (method == SemiImplicitEuler && !HasCoordinates<S>) ||
                   (method == Taylor && !AnalyticEquations<S>);
        });
        return allowed;
    }

    explicit Flow(const Values& values)
        : parameters_(S::parameters({values})), method_(values.choice<Method>("method")),
          stepper_(stepperFor(values)) {
        S::assign(parameters_, values, from_);
        settle();
        startingEnergy_ = energyWithHeat<S>(parameters_, from_);
    }

    [[nodiscard]] std::unique_ptr<Trajectory> clone() const override { return std::make_unique<Flow>(*this); }

    void advanceTo(double time, Cancellation cancellation) override {
        std::visit(
            [&](auto& stepper) {
                while (!stepEnd_ || *stepEnd_ <= time) {
                    cancellation.check();
                    if (stepEnd_) {
                        finishStep(stepper);
                    }
                    takeStep(stepper);
                }
            },
            stepper_);
        now_ = time;
    }

    void observe(std::span<double> channels) const override {
        observeFlow<S>(parameters_, mode_, present(), startingEnergy_, channels);
    }

    void change(const Conditions& conditions, const Values& state) override {
        const State before = present();
        const ParametersOf<S> previous = std::exchange(parameters_, S::parameters(conditions));
        from_ = before;
        editState<S>(previous, parameters_, state, from_);
        settle();
        bookEdit<S>(previous, before, parameters_, from_);
        method_ = conditions.values.choice<Method>("method");
        stepper_ = stepperFor(conditions.values);
        stepStart_ = now_;
        stepEnd_.reset();
    }

    [[nodiscard]] std::size_t bytes() const override {
        constexpr std::size_t statesHeld = 24; // the terms or the stages of a step, and their scratch space
        return sizeof(Flow) +
               (std::is_trivially_copyable_v<State> ? 0 : statesHeld * from_.size() * sizeof(double));
    }

private:
    using State = typename S::State;
    using Stepper = typename SteppersOf<S>::Any;

    static Stepper stepperFor(const Values& values) {
        const auto method = values.choice<Method>("method");
        if constexpr (AnalyticEquations<S>) {
            if (method == Method::Taylor) {
                return TaylorStepper<S>(values["tolerance"]);
            }
        }
        if (method > lastFixedStepMethod) {
            return AdaptiveStepper<State>(values["tolerance"]);
        }
        return FixedStepper<State>(method, values["dt"], coordinatesOf<S>());
    }

    [[nodiscard]] Rates<S> rates() const { return {parameters_, mode_}; }

    [[nodiscard]] State present() const {
        State state = from_;
        if (now_ > stepStart_) {
            std::visit([&](const auto& stepper) { stateWithin(stepper, now_ - stepStart_, state); },
                       stepper_);
        }
        return state;
    }

    void stateWithin(const auto& stepper, double elapsed, State& state) const {
        stepper.within(rates(), from_, stepStart_, elapsed, state);
        constrain(state);
    }

    void constrain([[maybe_unused]] State& state) const {
        if constexpr (HasConstraint<S>) {
            S::constrain(parameters_, mode_, state);
        }
    }

    void settle() {
        if constexpr (HasEvents<S>) {
            S::settle(parameters_, mode_, from_);
        }
        to_ = from_;
    }

    void takeStep(auto& stepper) {
        double longest = infinity;
        if constexpr (HasEvents<S>) {
            longest = S::longestStep(parameters_, mode_, from_);
        }
        stepEnd_ = stepper.step(rates(), from_, stepStart_, longest, to_);
        if (!isBounded(to_)) {
            throw divergedAt(stepStart_, method_);
        }
        constrain(to_);
        if constexpr (HasEvents<S>) {
            // A fixed step may end far faster than it began.
            endStepAtFirstEvent(stepper, std::min(longest, S::longestStep(parameters_, mode_, to_)));
        }
    }

    void endStepAtFirstEvent(const auto& stepper, double longest) {
        State probe = from_;
        const auto guardsAt = [&](double elapsed, std::span<double> guards) {
            const bool inside = elapsed > 0 && elapsed < stepper.length();
            if (inside) {
                stateWithin(stepper, elapsed, probe);
            }
            S::guards(parameters_, mode_, inside ? probe : elapsed > 0 ? to_ : from_, guards);
        };
        event_ = firstEvent(std::cref(guardsAt), S::guardCount(parameters_), stepper.length(), longest);
        if (event_) {
            // Every guard may have its turn at one instant. Beyond that, two modes are handing a state that
            // rests on their border back and forth, and it must be let across for time to go on.
            eventsAtOnce_ = stepStart_ + event_->elapsed > stepStart_ ? 0 : eventsAtOnce_ + 1;
            if (eventsAtOnce_ > 2 * S::guardCount(parameters_)) {
                event_->elapsed = event_->beyond;
                eventsAtOnce_ = 0;
            }
            stateWithin(stepper, event_->elapsed, to_);
            stepEnd_ = stepStart_ + event_->elapsed;
        }
    }

    void finishStep(auto& stepper) {
        from_ = to_;
        stepStart_ = *stepEnd_;
        if constexpr (HasEvents<S>) {
            if (event_) {
                S::cross(parameters_, event_->guard, mode_, from_);
                stepper.restart();
                watchForStall();
            }
        }
    }

    void watchForStall() {
        constexpr int eventsInARound = 100'000;
        constexpr double shortestRound = 1e-3; // s
        if (++eventsThisRound_ == eventsInARound) {
            if (stepStart_ - roundStart_ < shortestRound) {
                throw stalledAt(stepStart_);
            }
            eventsThisRound_ = 0;
            roundStart_ = stepStart_;
        }
    }

    ParametersOf<S> parameters_;
    typename S::Mode mode_{};
    Method method_;
    Stepper stepper_;
    State from_{};
    State to_{};
    double stepStart_ = 0;
    std::optional<double> stepEnd_; ///< nothing until the first step from a start or an edit is taken
    std::optional<Event> event_;    ///< what ends the step
    double now_ = 0;
    double startingEnergy_ = 0;
    std::size_t eventsAtOnce_ = 0;
    int eventsThisRound_ = 0;
    double roundStart_ = 0;
};

} // namespace chaoslab
