#pragma once

#include "core/studies/study_job.hpp"

namespace chaoslab {

// As `checkStudy` and `startStudy`, for a ReturnMapStudy.
void checkReturnMap(const System& system, const Study& study);
std::unique_ptr<StudyJob> startReturnMap(const System& system, const Study& study,
                                         std::optional<unsigned> threads = {});

} // namespace chaoslab
