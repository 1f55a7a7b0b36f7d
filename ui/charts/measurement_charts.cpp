#include "ui/charts/measurement_charts.hpp"

#include "core/io/json/view_json.hpp"

namespace chaoslab::ui {

std::vector<ChartSpec> residualCharts(const Description& description, const Measurement& measurement) {
    constexpr std::size_t mostInAChart = 6;
    std::vector<Unit> units;
    std::vector<ChartSpec> charts;
    for (const Channel& channel : description.channels) {
        if (!measurement.find(channel.id)) {
            continue;
        }
        const auto place = static_cast<std::size_t>(std::ranges::find(units, channel.unit) - units.begin());
        if (place == units.size()) {
            units.push_back(channel.unit);
            charts.push_back({.residuals = true});
        }
        if (charts[place].series.size() < mostInAChart) {
            charts[place].series.push_back({timeId, channel.id});
        }
    }
    return charts;
}

Scenario withMeasurementCharts(Scenario scenario) {
    std::vector<ChartSpec>& charts = scenario.view.charts;
    const std::vector<ChartSpec> ready = scenario.measurement
                                             ? residualCharts(scenario.run.describe(), *scenario.measurement)
                                             : std::vector<ChartSpec>{};
    const auto isMeasured = [&](const Series& series) {
        return scenario.measurement && scenario.measurement->find(series.y);
    };
    std::erase_if(charts, [&](const ChartSpec& chart) {
        return chart.residuals && std::ranges::none_of(chart.series, isMeasured);
    });
    if (ready.empty() || std::ranges::any_of(charts, &ChartSpec::residuals) ||
        charts.size() + 2 > mostCharts) {
        return scenario;
    }
    ChartSpec overlay{.series = ready.front().series};
    const auto alike = std::ranges::find(charts, overlay.series, &ChartSpec::series);
    if (alike != charts.end()) {
        overlay = *alike;
        overlay.span = infinity;
        charts.erase(alike);
    }
    charts.insert(charts.begin(), {overlay, ready.front()});

    return scenario;
}

} // namespace chaoslab::ui
