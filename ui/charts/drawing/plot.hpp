#pragma once

#include "ui/charts/drawing/curve.hpp"
#include "ui/charts/drawing/measured_points.hpp"
#include "ui/charts/drawing/ticks.hpp"
#include "ui/theme/theme.hpp"

#include <QCoreApplication>

namespace chaoslab::ui {

struct Axis {
    QString title;      ///< with the unit
    QString shortTitle; ///< for where that does not fit
    TickStyle graduation = TickStyle::Decimal;
    std::optional<Unit> unit; ///< nothing if its channels differ in that

    bool operator==(const Axis&) const = default;
};

struct LegendEntry {
    QString label;
    QColor colour; ///< invalid for a remark that stands for no curve

    bool operator==(const LegendEntry&) const = default;
};

/// A chart's specification applied to a recording: what is to be drawn, and under which names.
struct Plot {
    Q_DECLARE_TR_FUNCTIONS(Plot)

public:
    /// Series whose channels a run lacks are left out.
    Plot(const ChartSpec& spec, const Recording& recording, const Appearance& appearance);

    std::vector<Curve> curves; ///< in the order of drawing: the ghosts, then the main run
    std::array<Axis, 3> axes;
    std::vector<LegendEntry> series; ///< of the main run
    std::vector<MeasuredPoints> measured;
    bool residuals; ///< only the measured points are drawn, less the main run
};

/// "θ₁ (rad)", or just the name.
QString nameWithUnit(const QString& name, Unit unit);

TickStyle tickStyleOf(Unit unit, bool logarithmic);

/// Time or a channel, by id.
std::optional<Channel> chartChannel(const Description& description, const std::string& id);

/// The id itself if there is no such channel.
QString channelSymbol(const Description& description, const std::string& id);

/// A series by its symbols: "θ₁" against time, otherwise "(θ₂, ω₂)".
QString seriesName(const Series& series, const Description& description);

} // namespace chaoslab::ui
