#pragma once

#include "core/math/jet.hpp"
#include "core/solvers/flow_parts.hpp"

namespace chaoslab {

/// The Taylor series of a solution about one time. If x′ = f(x), term k + 1 of x is term k of f, over k + 1.
template <AnalyticEquations S>
class TaylorSeries {
public:
    using State = typename S::State;

    CHAOSLAB_KERNEL void expand(const ParametersOf<S>& parameters, const typename S::Mode& mode, double time,
                                const State& state) {
        if (terms_[0].size() != state.size()) {
            terms_.fill(state);
        }
        terms_[0] = state;
        JetTable& table = JetTable::ofThisThread();

        LeadingPass first(table);
        Equations<LeadingPass>(parameters, state).run(first, mode, time, terms_[0], 1, terms_[1]);

        Equations<LaterPass> equations(parameters, state);
        for (int k = 1; k < static_cast<int>(jetOrder); ++k) {
            LaterPass pass(table.row(k, first.products()), k);
            equations.run(pass, mode, k == 1 ? 1 : 0, terms_[k], 1.0 / (k + 1), terms_[k + 1]);
        }
    }

    /// The sum of the magnitudes of term k, over all variables.
    [[nodiscard]] double sizeOfTerm(std::size_t k) const {
        double size = 0;
        forEachVariable(terms_[k], [&](std::size_t i) { size += std::abs(terms_[k][i]); });
        return size;
    }

    void sum(double elapsed, State& state) const {
        for (std::size_t i = 0; i < state.size(); ++i) {
            state[i] = terms_[0][i] + change(i, elapsed);
        }
    }

private:
    static constexpr bool fixedSize = requires { std::tuple_size<State>::value; };

    [[nodiscard]] double change(std::size_t variable, double elapsed) const {
        // Horner's rule, on the odd and the even terms at once: neither waits for the other.
        static_assert(jetOrder % 2 == 0);
        const double square = elapsed * elapsed;
        double odd = terms_[jetOrder - 1][variable];
        double even = terms_[jetOrder][variable];
        for (std::size_t k = jetOrder - 2; k > 0; k -= 2) {
            odd = odd * square + terms_[k - 1][variable];
            even = even * square + terms_[k][variable];
        }
        return (odd + even * elapsed) * elapsed;
    }

    /// Unrolled where the size is fixed, which lets the jets live in registers.
    static void forEachVariable([[maybe_unused]] const State& state, const auto& visit) {
        if constexpr (fixedSize) {
            [&]<std::size_t... I>(std::index_sequence<I...> /*variables*/) {
                (visit(I), ...);
            }(std::make_index_sequence<std::tuple_size_v<State>>());
        } else {
            for (std::size_t i = 0; i < state.size(); ++i) {
                visit(i);
            }
        }
    }

    template <class T>
    static auto roomFor([[maybe_unused]] const State& state) {
        if constexpr (fixedSize) {
            return std::array<T, std::tuple_size_v<State>>{};
        } else {
            return std::vector<T>(state.size());
        }
    }

    /// The system's equations on one kind of jet.
    template <class Pass>
    class Equations {
    public:
        Equations(ParametersOf<S> p, const State& state)
            : p_(parametersAs<S, T>(p, [&](const auto& numberOf) { return T(numberOf(p)); })),
              x_(roomFor<T>(state)), rates_(roomFor<T>(state)) {}

        /// From a term of the time and of the state to that term of the rates, times `factor`.
        void run(Pass& pass, const typename S::Mode& mode, double time, const State& state, double factor,
                 State& out) {
            forEachVariable(state, [&](std::size_t i) { x_[i] = T(state[i], &pass); });
            S::derivative(p_, mode, T(time, &pass), std::span<const T>(x_), std::span<T>(rates_));
            forEachVariable(state, [&](std::size_t i) { out[i] = factor * rates_[i].term(); });
        }

    private:
        using T = Jet<Pass>;

        typename S::template Parameters<T> p_;
        decltype(roomFor<T>({})) x_, rates_;
    };

    std::array<State, jetOrder + 1> terms_{};
};

} // namespace chaoslab
