#pragma once

#include "core/studies/study_plot.hpp"

// The plots of several studies as one.

namespace chaoslab {

/// How the parts of a study belong together.
enum class Kinship : std::uint8_t {
    Alike,    ///< they differ in one value. Single curves share axes, and all else gets panels
    Onward,   ///< each carries on from the one before, and so waits for it. Clouds share axes too
    Separate, ///< they show different quantities, each in a panel
};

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

/// The parts must have the same number of panels.
CombinedPlot combinedPlot(std::span<const LabelledPlot> parts, Kinship kinship);

struct LabelledWords {
    std::string label;
    std::vector<Readout> lines;
};

/// What all the parts say is said once. The rest comes after the labels of those that say it.
std::vector<Readout> labelledWords(std::span<const LabelledWords> parts);

} // namespace chaoslab
