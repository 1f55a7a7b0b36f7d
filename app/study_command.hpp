#pragma once

#include "app/invocation.hpp"

// How the flags of a kind's verb, and what its source holds, make a study.

namespace chaoslab {

/// The flags for importing, but for `--angles`, which every study has.
std::vector<Flag> importFlagsOfAStudy();

/// Computes a study of the kind of `blank`, and writes it. `needed` are the flags without which a new one
/// cannot be made. Returns the exit status.
int performStudyCommand(const Invocation& invocation, const Study& blank, const std::vector<Flag>& needed);

} // namespace chaoslab
