#pragma once

#include "ui/plot/legend.hpp"
#include "ui/plot/traces.hpp"

// The traces of a StudyPlot, with their colours and their legend.

namespace chaoslab::ui {

/// They point into the plot. Guides without a colour differ by their dashes, and `guides` gathers their names
/// over all panels.
std::vector<Trace> tracesOf(const StudyPlot& panel, const Theme& theme, std::vector<std::string>& guides);

/// A lone trace is named by the axes. Beyond 16, colours are too alike to be worth naming.
std::vector<LegendEntry> legendOf(const StudyPlot& panel, std::span<const Trace> traces, bool onPaper);

/// In print, the first dashes that none of its results has.
std::size_t patternsTaken(const StudyPlot& panel);

} // namespace chaoslab::ui
