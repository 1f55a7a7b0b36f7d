#pragma once

#include "core/studies/study_kinds.hpp"

namespace chaoslab {

void checkSection(const System& system, const Study& study);

/// If the earlier job is the same family of orbits with others added or left out, what it has finished is not
/// computed again.
std::unique_ptr<StudyJob> startSection(const StudyRequest& request);

/// Why a section cannot show a family of orbits at one energy; nothing if it can.
std::optional<Text> energySurfaceError(const System& system, const Values& values);

/// The two channels that show a section through `plane` best.
std::vector<std::string> defaultSectionColumns(const System& system, const Description& description,
                                               std::size_t plane);

} // namespace chaoslab
