#pragma once

#include "ui/charts/drawing/chart_content.hpp"
#include "ui/plot/figure_marks.hpp"

namespace chaoslab::ui {

/// Names a chart's series and runs.
class ChartLegend {
public:
    void update(const ChartContent& content, const Recording& recording, const Appearance& appearance,
                const FigureSpec& spec, const FigureMarks& marks);

    /// Under the user's names. A lone curve has none, since its axes name it.
    [[nodiscard]] const std::vector<LegendEntry>& entries() const { return entries_; }

    /// Empty when there are no ghosts.
    [[nodiscard]] QString runName(std::size_t run) const;

private:
    void nameRuns(const ChartContent& content, const Recording& recording, const Appearance& appearance);

    std::vector<LegendEntry> entries_;

    // The runs' names are costly to find, and change only with these.
    std::vector<Values> namedValues_;
    AngleUnit namedAngles_ = AngleUnit::Degrees;
    std::vector<std::string> runNames_;
};

} // namespace chaoslab::ui
