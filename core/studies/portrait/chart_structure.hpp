#pragma once

#include "core/model/system.hpp"
#include "core/studies/study_plot.hpp"

// What a live chart shows of its system's structure.

namespace chaoslab {

/// All that it depends on.
struct ChartStructureRequest {
    SystemPointer system;
    Values values;      ///< the present ones
    Values firstValues; ///< those at the start of the run, which keep a portrait's axes still
    Series series;
    bool portrait = false;
    std::vector<Point> through;
    std::array<std::optional<Range>, 2> shown; ///< of a flat chart. A portrait has them only if it is zoomed

    bool operator==(const ChartStructureRequest& other) const = default;
};

struct ChartStructure {
    /// With a portrait's ranges and words. Its last traces mark the equilibria.
    StudyPlot plot;
    std::vector<Values> starts; ///< the State keys a little way off each of those
};

/// Whether the channels are coordinates of the state, as opposed to time or the path of a part through space.
bool isPhaseChart(const ChartSpec& spec, const Description& description);

/// Where the system rules equilibria out, it is empty but for a portrait's caveat that says why.
ChartStructure chartStructure(const ChartStructureRequest& request, Cancellation cancellation);

/// The axes of the system's usual portrait. Throws InputError, with the reason, if it can have none.
Series portraitSeries(const System& system, const Values& values);

} // namespace chaoslab
