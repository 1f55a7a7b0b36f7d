#pragma once

#include "core/studies/study_plot.hpp"

// The plots of several studies as one.

namespace chaoslab {

struct LabelledPlot {
    std::string label;
    StudyPlot plot;
};

/// Where a panel or a trace stood in one of the parts.
struct PlotOrigin {
    std::size_t part = 0;
    std::size_t panel = 0;
    std::optional<std::size_t> trace;
};

struct CombinedPlot {
    StudyPlot plot;
    std::vector<std::vector<PlotOrigin>> origins; ///< by panel: one for the whole, or else one for each trace

    /// Without a trace, overlaid parts answer with the one that has the nearest point.
    [[nodiscard]] PlotOrigin originOf(std::size_t panel, Point point, std::optional<std::size_t> trace) const;
};

bool hasMap(const StudyPlot& plot);

/// Whether each panel holds one curve, or one loop of two, so that others can be laid over it.
bool isOneCurve(const StudyPlot& plot);

/// Each part has a colour, and is named in the legend. They must have the same panels.
CombinedPlot overlaidPlots(std::span<const LabelledPlot> parts);

/// Parts that are `alike` get the same scales.
CombinedPlot panelledPlots(std::span<const LabelledPlot> parts, bool alike);

struct LabelledWords {
    std::string label;
    std::vector<Readout> lines;
};

/// What all the parts say is said once. The rest comes after the labels of those that say it.
std::vector<Readout> labelledWords(std::span<const LabelledWords> parts);

} // namespace chaoslab
