#pragma once

#include "core/text/errors.hpp"

#include <cstdio>
#include <cstdlib>

namespace chaoslab {

/// libFuzzer keeps the input that made a harness abort.
inline void require(bool holds, const char* what) {
    if (!holds) {
        std::fprintf(stderr, "broken: %s\n", what);
        std::abort();
    }
}

/// A refusal with a message is as good as a result. Any other exception ends the harness.
template <class Read>
bool refuses(Read read) {
    try {
        read();
    } catch (const InputError& error) {
        require(*error.what() != '\0', "a refusal has a message");
        return true;
    }
    return false;
}

} // namespace chaoslab
