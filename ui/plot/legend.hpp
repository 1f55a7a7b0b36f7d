#pragma once

#include "core/studies/study_plot.hpp"
#include "ui/plot/plot_canvas.hpp"

#include <span>

namespace chaoslab::ui {

struct LegendEntry {
    QString label;
    QColor colour;                        ///< invalid for a remark that stands for no curve
    Qt::PenStyle dashes = Qt::NoPen;      ///< of a short line that stands in place of the dot
    TraceStyle style = TraceStyle::Plain; ///< likewise, if it is that of a mark

    bool operator==(const LegendEntry&) const = default;
};

/// When all on one line.
double legendWidth(const QFont& font, std::span<const LegendEntry> entries);

/// In lines from the top right of `room`. Entries for which there is no room are counted instead. Returns the
/// height taken.
double paintLegend(const PlotCanvas& canvas, const QRectF& room, std::span<const LegendEntry> entries);

/// One entry to a line, on a card beside the pointer and within `room`.
void paintReadoutCard(const PlotCanvas& canvas, const QRectF& room, std::vector<LegendEntry> lines,
                      QPointF pointer);

} // namespace chaoslab::ui
