#pragma once

#include "core/formula/partial_derivative.hpp"
#include "core/formula/tape.hpp"
#include "core/math/dual.hpp"
#include "core/math/instruction_set.hpp"
#include "core/math/sin_cos.hpp"
#include "core/math/thread_owned.hpp"

// Runs a tape on doubles and duals. tape_on_jets.hpp and tape_on_lanes.hpp add their types of number.

namespace chaoslab {

template <class T>
Dual<T> chosen(const Dual<T>& condition, const Dual<T>& then, const Dual<T>& otherwise) {
    return {chosen(condition.value, then.value, otherwise.value),
            chosen(condition.value, then.slope, otherwise.slope)};
}

/// An operand that does not change adds nothing, even where the function is infinitely steep.
template <class T>
Dual<T> applied(Op op, const Dual<T>& a, const Dual<T>& b) {
    Dual<T> result(applied(op, a.value, b.value), T(0.0));
    for (std::size_t operand = 0; operand < operandCountOf(op); ++operand) {
        const T& slope = operand == 0 ? a.slope : b.slope;
        const T partial = partialDerivative(op, operand == 1, a.value, b.value, result.value);
        result.slope = result.slope + chosen(slope, partial * slope, T(0.0));
    }
    return result;
}

/// Gives each result to `take(index, number)`, or puts it in its place if `take` is a pointer.
///
/// It is kept out of line, so that each type of number has one copy of it. It takes the pointers one by one,
/// since reading back a structure that has just been written stalls the processor.
template <class T, class Take>
CHAOSLAB_KERNEL CHAOSLAB_NOINLINE void runProgram(const Tape::Program& program, const T* constants,
                                                  const T* state, const T* time, const T* levels,
                                                  const Take& take) {
    thread_local auto& scratch = threadOwned<std::vector<T>>();
    if (scratch.size() < program.scratchSize) {
        scratch = std::vector<T>(program.scratchSize);
    }
    T* const spare = scratch.data();
    const std::array<const T*, 5> banks{constants, state, time, levels, spare};
    const auto at = [&](Tape::Place place) -> const T& {
        return banks[static_cast<std::size_t>(place.bank)][place.index];
    };
    using enum Tape::Code;
    using std::cos, std::sin;
    T x(0.0);
    for (const Tape::Instruction& step : program.instructions) {
        if (step.load.bank != Tape::Bank::None) {
            x = at(step.load);
        }
        switch (step.code) {
        case Same:
            break;
        case Negated:
            x = -x;
            break;
        case Squared:
            x = x * x;
            break;
        case Plus:
            x = x + at(step.a);
            break;
        case Minus:
            x = x - at(step.a);
            break;
        case TakenFrom:
            x = at(step.a) - x;
            break;
        case Times:
            x = x * at(step.a);
            break;
        case Over:
            x = x / at(step.a);
            break;
        case Under:
            x = at(step.a) / x;
            break;
        case TimesPlus:
            x = x * at(step.a) + at(step.b);
            break;
        case TimesMinus:
            x = x * at(step.a) - at(step.b);
            break;
        case TimesFrom:
            x = at(step.b) - x * at(step.a);
            break;
        case PlusProduct:
            x = x + at(step.a) * at(step.b);
            break;
        case MinusProduct:
            x = x - at(step.a) * at(step.b);
            break;
        case FromProduct:
            x = at(step.a) * at(step.b) - x;
            break;
        case Sine:
            x = sin(x);
            break;
        case Cosine:
            x = cos(x);
            break;
        case SineAndCosine:
            std::tie(x, spare[step.a.index]) = sinCos(x);
            break;
        case Chosen:
            x = chosen(x, at(step.a), at(step.b));
            break;
        case Function: {
            const T copy = x; // to give its address away would keep x out of the registers
            x = applied(step.function, copy, step.a.bank == Tape::Bank::None ? copy : at(step.a));
        }
        }
        if (step.store.bank != Tape::Bank::None) {
            spare[step.store.index] = x;
        }
        if (step.result >= 0) {
            if constexpr (std::is_pointer_v<Take>) {
                take[step.result] = x;
            } else {
                take(static_cast<std::size_t>(step.result), x);
            }
        }
    }
}

} // namespace chaoslab
