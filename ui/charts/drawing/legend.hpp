#pragma once

#include "ui/charts/drawing/chart_canvas.hpp"
#include "ui/charts/drawing/plot.hpp"

namespace chaoslab::ui {

/// Names a chart's series and runs.
class Legend {
public:
    static constexpr double lineHeight = 1.35; ///< in ems

    void update(const Plot& plot, const Recording& recording, const Appearance& appearance);
    void setEntries(std::vector<LegendEntry> entries) { entries_ = std::move(entries); }

    /// None for a lone curve, which its axes name.
    [[nodiscard]] const std::vector<LegendEntry>& entries() const { return entries_; }

    /// Empty when there are no ghosts.
    [[nodiscard]] QString runName(std::size_t run) const;

    /// When all on one line.
    [[nodiscard]] double width(const QFont& font) const;

    /// In lines from the top right of `room`. Entries for which there is no room are counted instead.
    /// Returns the height taken.
    double paint(const ChartCanvas& canvas, const QRectF& room) const;

private:
    std::vector<LegendEntry> entries_;

    // The runs' names are costly to find, and change only with these.
    std::vector<Values> namedValues_;
    AngleUnit namedAngles_ = AngleUnit::Degrees;
    std::vector<std::string> runNames_;
};

/// An entry's dot and label, from the middle of its left edge.
void paintLegendEntry(const ChartCanvas& canvas, QPointF left, const LegendEntry& entry);

/// Whether the reading is the separation between the copies of a run that has only one.
bool lacksCopies(const Curve& curve, const CoordinateReader& reading);

} // namespace chaoslab::ui
