#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// A command that gives the same table, for a POSIX shell or, on Windows, for PowerShell.
std::string studyCommand(const System& system, Study study, std::array<Unit, 3> axisUnits = {});

} // namespace chaoslab
