#pragma once

#include "core/studies/study_job.hpp"

namespace chaoslab {

// As `checkStudy` and `startStudy`, for a SweepStudy.
void checkSweep(const System& system, const Study& study);
std::unique_ptr<StudyJob> startSweep(const System& system, const Study& study,
                                     std::optional<unsigned> threads = {});

} // namespace chaoslab
