#pragma once

#include "core/model/system.hpp"

// The least that a system must say and draw.

namespace chaoslab::test {

/// A State key gets its channel too.
inline void addKey(Description& description, const std::string& id, KeyRole role, double standard,
                   Range slider) {
    const Text label = Text::tr("%1").arg(id);
    description.groups.resize(1);
    description.groups.front().keys.push_back(
        {.id = id, .label = label, .help = label, .role = role, .standard = standard, .slider = slider});
    if (role == KeyRole::State) {
        description.channels.push_back({id, label, id});
    }
}

/// A tracer and a chart of the first two channels.
inline void addPlane(Description& description) {
    const Series plane{description.channels.at(0).id, description.channels.at(1).id};
    description.tracers = {{"state", Text::tr("State"), plane}};
    description.charts.push_back({.id = "plane", .title = "Plane", .series = {plane}});
    description.view.charts = description.chartsNamed({"plane"});
}

inline Picture drawPlane(const Moment& moment, Detail /*detail*/) {
    return {.bounds = {{-4, -4}, {4, 4}}, .figure = {Dot{{moment.channels[0], moment.channels[1]}}}};
}

} // namespace chaoslab::test
