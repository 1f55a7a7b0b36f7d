#include "core/math/instruction_set.hpp"

#include "core/text/suggestion.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace chaoslab {
namespace {

constexpr std::array<std::string_view, 3> instructionSetIds{"baseline", "avx2", "avx512"};

/// The compiler's checks also ask whether the operating system saves the wide registers.
InstructionSet widestAvailableSet() {
#ifdef CHAOSLAB_WIDER_SETS
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512cd") &&
        __builtin_cpu_supports("avx512dq")) {
        return InstructionSet::Avx512;
    }
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return InstructionSet::Avx2;
    }
#endif
    return InstructionSet::Baseline;
}

InstructionSet widestAllowedSet() {
    const char* setting = std::getenv("CHAOSLAB_SIMD");
    const std::string id = lowerCase(trimmed(setting ? setting : ""));
    if (id.empty()) {
        return InstructionSet::Avx512;
    }
    const std::vector<std::string> ids(instructionSetIds.begin(), instructionSetIds.end());
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end()) {
        throw unknownName(Text::tr("unknown instruction set %1"), id, ids).within("CHAOSLAB_SIMD");
    }
    return static_cast<InstructionSet>(found - ids.begin());
}

} // namespace

InstructionSet instructionSet() {
    static const InstructionSet chosen = std::min(widestAvailableSet(), widestAllowedSet());
    return chosen;
}

std::string_view idOf(InstructionSet set) {
    return instructionSetIds.at(static_cast<std::size_t>(set));
}

} // namespace chaoslab
