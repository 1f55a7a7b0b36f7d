#pragma once

#include "core/model/system.hpp"

namespace chaoslab::ui {

/// A name for each study's tab, and no two alike: after a title that is shared comes what sets that study
/// apart, such as "(g = 1.62 m/s²)".
std::vector<std::string> studyNames(const System& system, std::span<const Study> studies, AngleUnit angles);

} // namespace chaoslab::ui
