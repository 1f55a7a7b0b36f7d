#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// A command for a shell that gives the same table.
std::string studyCommand(const System& system, Study study, std::array<Unit, 3> axisUnits = {});

} // namespace chaoslab
