#pragma once

#include "ui/charts/drawing/curve.hpp"
#include "ui/charts/drawing/measured_points.hpp"
#include "ui/plot/legend.hpp"

#include <QCoreApplication>

namespace chaoslab::ui {

/// A chart's specification applied to a recording: what is to be drawn, and under which names.
struct ChartContent {
    Q_DECLARE_TR_FUNCTIONS(ChartContent)

public:
    /// Series whose channels a run lacks are left out.
    ChartContent(const ChartSpec& spec, const Recording& recording, const Appearance& appearance);

    std::vector<Curve> curves;       ///< in the order of drawing: the ghosts, then the main run
    Axes axes;                       ///< without their ranges
    std::vector<LegendEntry> series; ///< of the main run
    std::vector<MeasuredPoints> measured;
    bool residuals; ///< only the measured points are drawn, less the main run
};

/// The main run, the ghosts, and a companion that keeps the same time; and their names.
std::vector<const Track*> chartedTracks(const Recording& recording);
std::vector<std::string> chartedNames(const Recording& recording, AngleUnit angles);

/// Time or a channel, by id.
std::optional<Channel> chartChannel(const Description& description, const std::string& id);

/// The id itself if there is no such channel.
QString channelSymbol(const Description& description, const std::string& id);

/// A series by its symbols: "θ₁" against time, otherwise "(θ₂, ω₂)".
QString seriesName(const Series& series, const Description& description);

} // namespace chaoslab::ui
