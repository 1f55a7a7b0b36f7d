#pragma once

#include "core/studies/study_job.hpp"

namespace chaoslab {

// As `checkStudy` and `startStudy`, for a SectionStudy.
void checkSection(const System& system, const Study& study);
std::unique_ptr<StudyJob> startSection(const System& system, const Study& study,
                                       std::optional<unsigned> threads = {});

/// As `startStudy`, but if `earlier` is the same family of orbits with others added or left out, what it has
/// finished is not computed again.
std::unique_ptr<StudyJob> startAfter(const StudyJob* earlier, const System& system, const Study& study);

/// The two channels that show a section through `plane` best.
std::vector<std::string> defaultSectionColumns(const System& system, const Description& description,
                                               std::size_t plane);

inline constexpr int mostOrbits = 1000;

} // namespace chaoslab
