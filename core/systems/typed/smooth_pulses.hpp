#pragma once

#include "core/systems/typed/tape_set.hpp"

#include <boost/container/small_vector.hpp>

namespace chaoslab {

/// Keeps an adaptive method from stepping over a narrow pulse or barrier, such as exp(−(t − 10)²/w²). From
/// afar such a rate is flat to the last digit, so no estimate of the error sees it coming. But the argument
/// of its function is far from flat, and tells how long it will be until the function comes alive.
class SmoothPulses {
public:
    SmoothPulses() = default;

    /// The `rates` use the `levels` of so many switches.
    SmoothPulses(Graph& graph, TapeSet& tapes, std::size_t levels, std::span<const Expr> rates);

    /// Whether the rates have no function that could make a pulse.
    [[nodiscard]] bool empty() const { return tape_.tape == nullptr; }

    /// Whether the next two need the rates of the state.
    [[nodiscard]] bool followsState() const { return followsState_; }

    [[nodiscard]] double longestStep(const Situation<double>& at, std::span<const double> levels,
                                     std::span<const double> rates) const;

    /// Roughly how far the pulses could move the state. Their tails are mere rounding, as that of 1 + tanh(u)
    /// is, so a tolerance must not shrink with a state that only those have moved.
    [[nodiscard]] double reach(const Situation<double>& at, std::span<const double> levels,
                               std::span<const double> rates) const;

private:
    using Results = boost::container::small_vector<double, 48>;

    [[nodiscard]] static Results resultsOf(const TapeSet::Member& tape, const Situation<double>& at,
                                           std::span<const double> levels, std::span<const double> rates);

    TapeSet::Member termSizes_; ///< of each rate when the state is 0, as if no terms cancelled

    /// For each argument: how far it may move in a step, its rate, and the rate of that.
    TapeSet::Member tape_;
    bool followsState_ = false;
};

} // namespace chaoslab
