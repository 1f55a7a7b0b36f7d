#pragma once

#include "core/solvers/equations.hpp"

namespace chaoslab {

/// Applies a rule tick by tick. Between ticks the state holds, and an edit at a tick's time follows the tick.
/// A rule must keep its state bounded: there is no step to blame, and so no check for divergence.
template <MapEquations S>
class Map final : public Trajectory {
public:
    static std::unique_ptr<Trajectory> start(const Values& values) { return std::make_unique<Map>(values); }

    explicit Map(const Values& values) : parameters_(S::parameters({values})) {
        S::assign(parameters_, values, state_);
    }

    [[nodiscard]] std::unique_ptr<Trajectory> clone() const override { return std::make_unique<Map>(*this); }

    void advanceTo(double time, Cancellation cancellation) override {
        // 4.1 s is tick 123, though 4.1 × 30 rounds to a little less.
        constexpr double roundingAllowance = 1 + 1e-13;
        const auto due = static_cast<std::int64_t>(time * S::ticksPerSecond * roundingAllowance);
        for (; ticks_ < due; ++ticks_) {
            cancellation.check();
            S::tick(parameters_, std::span<double>(state_));
        }
    }

    void observe(std::span<double> channels) const override {
        S::observe(parameters_, static_cast<double>(ticks_), state_, channels);
    }

    void change(const Conditions& conditions, const Values& state) override {
        parameters_ = S::parameters(conditions);
        S::assign(parameters_, state, state_);
    }

    [[nodiscard]] std::size_t bytes() const override { return sizeof(Map) + state_.size() * sizeof(double); }

private:
    ParametersOf<S> parameters_;
    typename S::State state_{};
    std::int64_t ticks_ = 0;
};

} // namespace chaoslab
