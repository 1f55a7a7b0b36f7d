#pragma once

#include "core/formula/derivative.hpp"

#include <boost/container/small_vector.hpp>

// Tapes that tell how formulas change as the system moves. They are given the rates of the state as further
// Level inputs, after those of the switches.

namespace chaoslab {

/// The levels, and then a rate for each variable.
template <class T>
auto levelInputs(std::span<const double> levels, std::span<const T> rates = {}) {
    boost::container::small_vector<T, 16> inputs(levels.begin(), levels.end());
    inputs.insert(inputs.end(), rates.begin(), rates.end());
    return inputs;
}

/// The derivatives when the state changes by `rates` and the time by `timeRate`.
inline std::vector<Expr> derivativesAlong(std::span<const Expr> formulas, std::span<const Expr> rates,
                                          double timeRate = 1) {
    return derivatives(formulas, [&](Input input) {
        return input.source == Source::State  ? rates[input.index]
               : input.source == Source::Time ? timeRate
                                              : 0;
    });
}

inline std::vector<Expr> rateInputs(Graph& graph, std::size_t levels, std::size_t count) {
    std::vector<Expr> inputs;
    while (inputs.size() < count) {
        inputs.push_back(graph.input(Source::Level, levels + inputs.size()));
    }
    return inputs;
}

} // namespace chaoslab
