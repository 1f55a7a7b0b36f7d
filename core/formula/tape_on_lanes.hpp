#pragma once

#include "core/formula/tape_run.hpp"
#include "core/math/lanes.hpp"

// Only for sources that are compiled for each instruction set.

namespace chaoslab {

template <InstructionSet Set, std::size_t Count, Sines Quality>
Lanes<Set, Count, Quality> chosen(const Lanes<Set, Count, Quality>& condition,
                                  const Lanes<Set, Count, Quality>& then,
                                  const Lanes<Set, Count, Quality>& otherwise) {
    return condition.byVector(
        [](auto c, auto a, auto b) { return xsimd::select(c != decltype(c)(0.0), a, b); }, then, otherwise);
}

/// The functions that equations often have are done in SIMD, and the others lane by lane.
template <InstructionSet Set, std::size_t Count, Sines Quality>
CHAOSLAB_KERNEL CHAOSLAB_NOINLINE Lanes<Set, Count, Quality>
applied(Op op, const Lanes<Set, Count, Quality>& a, const Lanes<Set, Count, Quality>& b) {
    return a.byVector(
        [op]<class Vector>(Vector x, Vector y) {
            switch (op) {
            case Op::Sqrt:
                return xsimd::sqrt(x);
            case Op::Abs:
                return xsimd::abs(x);
            case Op::Exp:
                return xsimd::select(xsimd::isnan(x), x, xsimd::exp(x));
            default:
                break;
            }
            std::array<double, Vector::size> first, second;
            x.store_unaligned(first.data());
            y.store_unaligned(second.data());
            for (std::size_t lane = 0; lane < Vector::size; ++lane) {
                first[lane] = applied(op, first[lane], second[lane]);
            }
            return Vector::load_unaligned(first.data());
        },
        b);
}

} // namespace chaoslab
