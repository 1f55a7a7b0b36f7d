#pragma once

#include "core/run/scenario.hpp"

#include <functional>

namespace chaoslab {

using Rewording = std::function<std::string(const std::string& words)>;

/// With `reword` applied to all that an author writes, always in the same order: the title, the notes, the
/// titles of charts, scenes and figures, the teacher's note, the words of each step and the name of the
/// measurement.
Scenario reworded(Scenario scenario, const Rewording& reword);

/// The same for the titles of ready-made charts alone.
Scenario withReadyChartsReworded(Scenario scenario, const Rewording& reword);

} // namespace chaoslab
