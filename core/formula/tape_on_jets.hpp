#pragma once

#include "core/formula/tape_run.hpp"
#include "core/math/instruction_set.hpp"
#include "core/math/jet.hpp"

// A series means nothing across a jump or a kink, so on jets those operations may only have constant
// operands.

namespace chaoslab {

template <class Pass>
Jet<Pass> chosen(const Jet<Pass>& condition, const Jet<Pass>& then, const Jet<Pass>& otherwise) {
    return condition.constant() != 0 ? then : otherwise;
}

template <class Pass>
CHAOSLAB_NOINLINE Jet<Pass> applied(Op op, const Jet<Pass>& a, const Jet<Pass>& b) {
    using T = Jet<Pass>;
    const auto value = [op](double x, double y) { return applied(op, x, y); };
    return T::ofFunction({a, operandCountOf(op) == 2 ? b : T()}, value, [&](bool bySecond, const T& result) {
        // The usual rules for these need the series of another function, and that one's rule another, without
        // end.
        if (op == Op::Sinh || op == Op::Cosh) {
            return applied(Op::Exp, a, T()) - result;
        }
        return op == Op::Power && !bySecond ? b * result / a : partialDerivative(op, bySecond, a, b, result);
    });
}

} // namespace chaoslab
