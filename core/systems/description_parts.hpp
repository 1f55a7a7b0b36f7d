#pragma once

#include "core/model/description.hpp"

namespace chaoslab {

/// The key `g`, which is the same in every system that has one.
inline Key gravityKey(Text label = Text::tr("Gravity")) {
    return {.id = "g",
            .label = std::move(label),
            .symbol = "g",
            .help = Text::tr("The acceleration of free fall: 9.81 m/s² on Earth, 1.62 m/s² on the Moon."),
            .unit = Unit::MetrePerSecondSquared,
            .standard = 9.81,
            .limits = nonNegative,
            .slider = {0, 25},
            .landmarks = {{Text::tr("Moon"), 1.62},
                          {Text::tr("Mars"), 3.71},
                          {Text::tr("Earth"), 9.81},
                          {Text::tr("Jupiter"), 24.79}}};
}

/// The key for the starting value of a channel.
inline Key startKey(const Channel& channel, Text help, std::optional<double> standard, Range slider,
                    Limits limits = {}) {
    return {.id = channel.id,
            .label = channel.label,
            .symbol = channel.symbol,
            .help = std::move(help),
            .unit = channel.unit,
            .role = KeyRole::State,
            .standard = standard,
            .limits = limits,
            .slider = slider};
}

/// A ready-made chart of channels against the last `span` of time.
inline ChartSpec timeChart(std::string id, const Text& title,
                           std::initializer_list<std::string_view> channels, double span) {
    return {.id = std::move(id), .title = title.str(), .series = againstTime(channels), .span = span};
}

/// The same for one angle, whose turns add up.
inline ChartSpec angleChart(std::string_view channel, double span) {
    ChartSpec chart = timeChart("angle", Text::tr("Angle against time"), {channel}, span);
    chart.wrapAngles = false;
    return chart;
}

/// A ready-made chart of two or three channels against each other.
inline ChartSpec pathChart(std::string id, const Text& title, Series series, double span = infinity) {
    return {.id = std::move(id), .title = title.str(), .series = {std::move(series)}, .span = span};
}

} // namespace chaoslab
