#pragma once

#include "core/studies/continuation/diagram.hpp"
#include "core/studies/structure/structure_job.hpp"

namespace chaoslab::structure {

/// Such a range is drawn on a log axis.
bool spansDecades(const Variation& range);

/// The word in a table and the name for a reader of each Bifurcation, in order.
const std::vector<Choice>& bifurcationNames();

/// The table, the plot and the words of a diagram. `values` are the study's.
Outcome outcomeOf(const Diagram& diagram, const Corrector& corrector, const Values& values, Index plotted);

} // namespace chaoslab::structure
