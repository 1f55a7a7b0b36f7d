#pragma once

#include "app/verb.hpp"

namespace chaoslab {

/// A verb for each kind of study.
std::vector<Verb> studyVerbs();

} // namespace chaoslab
