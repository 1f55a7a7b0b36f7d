#pragma once

#include "core/studies/study_kinds.hpp"

namespace chaoslab {

/// Throws InputError if the sweep makes no sense, or a cell holds an invalid value.
void checkSweep(const System& system, const Study& study);

std::unique_ptr<StudyJob> startSweep(const StudyRequest& request);

} // namespace chaoslab
