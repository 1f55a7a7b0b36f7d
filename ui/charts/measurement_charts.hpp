#pragma once

#include "core/run/measurement.hpp"
#include "core/run/scenario.hpp"

namespace chaoslab::ui {

/// A chart of residuals for each unit among the measured channels.
std::vector<ChartSpec> residualCharts(const Description& description, const Measurement& measurement);

/// With charts that suit its measurement: unless it has one of residuals already, it begins with one of the
/// measured channels and one of their residuals. Charts of residuals that no longer exist go.
Scenario withMeasurementCharts(Scenario scenario);

} // namespace chaoslab::ui
