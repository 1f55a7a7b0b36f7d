#pragma once

#include "app/verb.hpp"

namespace chaoslab {

/// What `--help` prints. The window's help is the program's, and lists the verbs.
std::string helpFor(const Verb& verb);

} // namespace chaoslab
