#pragma once

#include "core/math/dual.hpp"
#include "core/solvers/kernels/kernels.hpp"
#include "core/solvers/model_state.hpp"
#include "core/solvers/number_types.hpp"

namespace chaoslab {

/// Runs a model on duals. It takes no notice of events.
template <RunsOnAnyNumber M>
Linearisation linearisationOf(const M& model, const Values& values) {
    using Number = Dual<double>;
    const auto [parameters, state] = Start(model, values);
    const std::size_t dimension = model.layout().dimensionOf(state);
    auto evaluate = [model, dimension, plain = parameters, p = parametersAs<M, Number>(parameters),
                     in = std::vector<Number>(state.size()), out = std::vector<Number>(state.size())](
                        std::span<const double> x, std::span<double> result, double time) mutable {
        if (x.size() == in.size()) {
            if constexpr (MapModel<M>) {
                std::ranges::copy(x, result.begin());
                model.tick(plain, time, result);
            } else {
                model.derivative(plain, typename M::Mode{}, time, x, result);
            }
            return;
        }
        std::ranges::copy(x.first(in.size()), in.begin());
        for (std::size_t vector = in.size(); vector < x.size(); vector += dimension) {
            for (std::size_t i = 0; i < dimension; ++i) {
                in[i].slope = x[vector + i];
            }
            if constexpr (MapModel<M>) {
                out = in;
                model.tick(p, Number(time), std::span<Number>(out));
            } else {
                model.derivative(p, typename M::Mode{}, Number(time), std::span<const Number>(in),
                                 std::span<Number>(out));
            }
            for (std::size_t i = 0; i < dimension; ++i) {
                result[vector + i] = out[i].slope;
            }
        }
        std::ranges::transform(out, result.begin(), &Number::value);
    };
    Linearisation equations{model.layout(), {state.begin(), state.end()}, dimension, std::move(evaluate)};
    if (!model.layout().events) {
        equations.longestStep = [model, p = parameters, size = state.size()](std::span<const double> x,
                                                                             double time) {
            return model.longestStep(p, typename M::Mode{}, time, x.first(size));
        };
        equations.observe = [model, p = parameters](std::span<const double> x, std::span<double> channels) {
            observeFlow<M>({model, p, {}}, 0, x, 0, channels);
        };
    }
    return equations;
}

} // namespace chaoslab
