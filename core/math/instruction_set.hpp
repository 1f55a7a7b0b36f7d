#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>

// One build runs on every processor of its family. A source named *_per_set.cpp is compiled once for each
// instruction set, and the program picks among the results as it runs.
//
// Of an inline function that several objects hold, the linker keeps any one, and that could put AVX code in
// the fallback. So such a source may leave behind only functions with the set in their names: templates over
// `thisSet`, marked CHAOSLAB_KERNEL, that throw nothing and allocate only for that set's own numbers. The
// `per_set_symbols` test checks it. Only GCC and Clang can be held to that, so the build defines
// CHAOSLAB_WIDER_SETS only for them, on x86-64.

namespace chaoslab {

/// Each includes those before it. Baseline is what the whole program is compiled for: SSE2 on x86-64, and
/// NEON on 64-bit ARM. Avx2 includes FMA.
enum class InstructionSet : std::uint8_t { Baseline, Avx2, Avx512 };

/// The widest that the build and the processor have, up to the one that the environment variable
/// CHAOSLAB_SIMD names. Throws InputError if it names none.
InstructionSet instructionSet();

/// As CHAOSLAB_SIMD spells it.
std::string_view idOf(InstructionSet set);

/// `choose(set)`, where `set()` is `instructionSet()` as a constant that can be a template argument.
template <class Choose>
decltype(auto) withInstructionSet(const Choose& choose) {
    using enum InstructionSet;
#ifdef CHAOSLAB_WIDER_SETS
    if (instructionSet() == Avx512) {
        return choose(std::integral_constant<InstructionSet, Avx512>());
    }
    if (instructionSet() == Avx2) {
        return choose(std::integral_constant<InstructionSet, Avx2>());
    }
#endif
    return choose(std::integral_constant<InstructionSet, Baseline>());
}

#ifdef CHAOSLAB_SET
/// The set that this source is being compiled for.
inline constexpr InstructionSet thisSet = InstructionSet::CHAOSLAB_SET;
#endif

} // namespace chaoslab

// CHAOSLAB_KERNEL marks a function that takes all that it calls into itself.
#ifdef __GNUC__
#define CHAOSLAB_KERNEL [[gnu::flatten]]
#define CHAOSLAB_NOINLINE [[gnu::noinline]]
#else
#define CHAOSLAB_KERNEL
#define CHAOSLAB_NOINLINE
#endif
