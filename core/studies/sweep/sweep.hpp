#pragma once

#include "core/studies/study_kinds.hpp"

namespace chaoslab {

std::unique_ptr<StudyJob> startSweep(const StudyRequest& request);

} // namespace chaoslab
