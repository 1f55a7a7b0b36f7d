#pragma once

#include "ui/charts/drawing/chart_content.hpp"

namespace chaoslab::ui {

/// Names a chart's series and runs.
class ChartLegend {
public:
    void update(const ChartContent& content, const Recording& recording, const Appearance& appearance);

    /// None for a lone curve, which its axes name.
    [[nodiscard]] const std::vector<LegendEntry>& entries() const { return entries_; }

    /// Empty when there are no ghosts.
    [[nodiscard]] QString runName(std::size_t run) const;

private:
    std::vector<LegendEntry> entries_;

    // The runs' names are costly to find, and change only with these.
    std::vector<Values> namedValues_;
    AngleUnit namedAngles_ = AngleUnit::Degrees;
    std::vector<std::string> runNames_;
};

} // namespace chaoslab::ui
