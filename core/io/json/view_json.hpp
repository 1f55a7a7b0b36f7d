#pragma once

#include "core/io/json/json_field.hpp"
#include "core/model/description.hpp"

namespace chaoslab {

inline constexpr std::size_t mostCharts = 12;
inline constexpr std::size_t mostSeries = 32;
inline constexpr double shortestChartSpan = 1e-6; ///< s

/// The `view` of a scenario file. What it leaves out stays as the description has it.
View readView(const JsonField& field, const Description& description);

QJsonObject viewToJson(const View& view, const Description& description);

/// The id of a ready-made chart, or an object that changes one or defines a new one.
ChartSpec readChart(const JsonField& field, const Description& description);
QJsonValue chartToJson(const ChartSpec& chart, const Description& description);

} // namespace chaoslab
