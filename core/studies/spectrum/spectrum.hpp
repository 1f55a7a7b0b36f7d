#pragma once

#include "core/studies/study_job.hpp"

namespace chaoslab {

// As `checkStudy` and `startStudy`, for a SpectrumStudy.
void checkSpectrum(const System& system, const Study& study);
std::unique_ptr<StudyJob> startSpectrum(const System& system, const Study& study,
                                        std::optional<unsigned> threads = {});

/// The longest duration that a spectrum can hold in memory.
double longestSpectrum(const Description& description);

} // namespace chaoslab
