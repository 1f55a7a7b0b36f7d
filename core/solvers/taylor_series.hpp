#pragma once

#include "core/math/jet.hpp"
#include "core/solvers/model_state.hpp"
#include "core/solvers/number_types.hpp"

namespace chaoslab {

/// The Taylor series of a solution about one time. If x′ = f(x), term k + 1 of x is term k of f, over k + 1.
template <class M>
class TaylorSeries {
public:
    using State = typename M::State;

    /// Kept out of line: inside the loop over steps it is a twentieth slower.
    CHAOSLAB_KERNEL CHAOSLAB_NOINLINE void expand(const Rates<M>& rates, double time, const State& state) {
        if constexpr (!FixedSize<M>) {
            terms_.resize(termCount * state.size());
        }
        std::ranges::copy(state, term(0));
        JetTable& table = JetTable::ofThisThread();

        LeadingPass first(table);
        Equations<LeadingPass>(rates.parameters, state).run(first, rates, time, term(0), 1, term(1));

        Equations<LaterPass> equations(rates.parameters, state);
        for (int k = 1; k < static_cast<int>(jetOrder); ++k) {
            LaterPass pass(table.row(k, first.products()), k);
            equations.run(pass, rates, k == 1 ? 1 : 0, term(k), 1.0 / (k + 1), term(k + 1));
        }
    }

    /// The sum of the magnitudes of term k, over all variables.
    [[nodiscard]] double sizeOfTerm(std::size_t k) const {
        double size = 0;
        forEachIndex<M>(variables(), [&](std::size_t i) { size += std::abs(term(k)[i]); });
        return size;
    }

    void sum(double elapsed, State& state) const {
        std::size_t done = 0;
        for (; done + 2 <= variables(); done += 2) {
            sumVariables<2>(done, elapsed, state);
        }
        if (done < variables()) {
            sumVariables<1>(done, elapsed, state);
        }
    }

    /// The largest difference between the series' slope and these `rates`.
    [[nodiscard]] double defect(double elapsed, const State& rates) const {
        double largest = 0;
        for (std::size_t i = 0; i < variables(); ++i) {
            double slope = 0;
            for (std::size_t k = jetOrder; k > 0; --k) {
                slope = slope * elapsed + static_cast<double>(k) * term(k)[i];
            }
            largest = std::max(largest, std::isnan(rates[i]) ? infinity : std::abs(slope - rates[i]));
        }
        return largest;
    }

private:
    static constexpr std::size_t termCount = jetOrder + 1;

    [[nodiscard]] std::size_t variables() const { return terms_.size() / termCount; }
    [[nodiscard]] double* term(std::size_t k) { return terms_.data() + k * variables(); }
    [[nodiscard]] const double* term(std::size_t k) const { return terms_.data() + k * variables(); }

    /// Horner's rule, on the odd and the even terms at once: neither waits for the other. Two variables fill
    /// the narrowest SIMD vector.
    template <std::size_t Count>
    void sumVariables(std::size_t first, double elapsed, State& state) const {
        static_assert(jetOrder % 2 == 0);
        const double square = elapsed * elapsed;
        std::array<double, Count> odd{}, even{};
        for (std::size_t k = jetOrder; k > 0; k -= 2) {
            for (std::size_t i = 0; i < Count; ++i) {
                odd[i] = odd[i] * square + term(k - 1)[first + i];
                even[i] = even[i] * square + term(k)[first + i];
            }
        }
        for (std::size_t i = 0; i < Count; ++i) {
            odd[i] = term(0)[first + i] + (odd[i] + even[i] * elapsed) * elapsed;
        }
        std::ranges::copy(odd, &state[first]);
    }

    /// The system's equations on one kind of jet.
    template <class Pass>
    class Equations {
    public:
        Equations(const ParametersOf<M>& p, const State& state)
            : p_(parametersAs<M, T>(p)), x_(roomFor<T>(state)), rates_(roomFor<T>(state)) {}

        /// From a term of the time and of the state to that term of the rates, times `factor`.
        void run(Pass& pass, const Rates<M>& flow, double time, const double* state, double factor,
                 double* out) {
            forEachIndex<M>(x_.size(), [&](std::size_t i) { x_[i] = T(state[i], &pass); });
            flow.model.derivative(p_, flow.mode, T(time, &pass), std::span<const T>(x_),
                                  std::span<T>(rates_));
            forEachIndex<M>(x_.size(), [&](std::size_t i) { out[i] = factor * rates_[i].term(); });
        }

    private:
        using T = Jet<Pass>;

        typename M::template Parameters<T> p_;
        StateAs<M, T> x_, rates_;
    };

    StateAs<M, double, termCount> terms_{}; ///< in one piece, so that a copy is quick
};

} // namespace chaoslab
