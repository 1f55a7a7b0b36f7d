#include "core/run/carried_view.hpp"

#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

/// Returns whether it was the default.
template <class Part>
bool followDefault(Part& part, const Part& oldDefault, const Part& newDefault) {
    const bool follows = part == oldDefault;
    if (follows) {
        part = newDefault;
    }
    return follows;
}

void keepKnownIds(std::vector<std::string>& ids, const std::vector<std::string>& known) {
    std::erase_if(ids, [&](const std::string& id) { return std::ranges::count(known, id) == 0; });
}

const ChartSpec* readyChart(const Description& description, const std::string& id) {
    const auto found = std::ranges::find(description.charts, id, &ChartSpec::id);
    return found == description.charts.end() ? nullptr : &*found;
}

/// Removes the series that lack a channel, and returns the ids of those channels.
std::vector<std::string> dropUnknownSeries(ChartSpec& chart, const Description& description) {
    std::vector<std::string> unknown;
    std::erase_if(chart.series, [&](const Series& series) {
        bool lacking = false;
        for (const std::string& id : {series.x, series.y, series.z}) {
            if (!id.empty() && id != timeId && !description.findChannel(id)) {
                lacking = true;
                if (std::ranges::count(unknown, id) == 0) {
                    unknown.push_back(id);
                }
            }
        }
        return lacking;
    });
    return unknown;
}

void carryTrail(Trail& trail, const Description& from, const Description& to,
                std::vector<std::string>& lost) {
    followDefault(trail.length, from.view.trail.length, to.view.trail.length);
    followDefault(trail.stroke, from.view.trail.stroke, to.view.trail.stroke);
    followDefault(trail.colours, from.view.trail.colours, to.view.trail.colours);
    if (followDefault(trail.tracers, from.view.trail.tracers, to.view.trail.tracers)) {
        return;
    }
    const std::vector<std::string> chosen = trail.tracers;
    keepKnownIds(trail.tracers, idsOf(to.tracers));
    for (const Tracer& tracer : from.tracers) {
        if (std::ranges::count(chosen, tracer.id) > std::ranges::count(trail.tracers, tracer.id)) {
            lost.push_back(Text::tr("the trail of “%1”").arg(tracer.label).str());
        }
    }
    if (trail.tracers.empty() && !chosen.empty()) {
        trail.tracers = to.view.trail.tracers;
    }
}

} // namespace

std::vector<ChartSpec> carriedCharts(const std::vector<ChartSpec>& charts, const Description& from,
                                     const Description& to, std::vector<std::string>& lost) {
    std::vector<ChartSpec> kept;
    for (ChartSpec chart : charts) {
        const bool wasDefault = std::ranges::count(from.view.charts, chart) > 0;
        const ChartSpec *was = readyChart(from, chart.id), *ready = readyChart(to, chart.id);
        if (ready && was && chart == *was) {
            kept.push_back(*ready);
            continue;
        }
        const std::vector<std::string> unknown = dropUnknownSeries(chart, to);
        if (!unknown.empty() && !wasDefault) {
            const Text what =
                chart.series.empty() ? Text::tr("the chart of %1") : Text::tr("the curve of %1");
            lost.push_back(what.arg(joined(unknown, ", ")).str());
        }
        if (!ready) {
            chart.id.clear();
        }
        if (!chart.series.empty()) {
            kept.push_back(std::move(chart));
        }
    }
    return kept;
}

View carriedView(View view, const Description& from, const Description& to, std::vector<std::string>& lost) {
    if (!followDefault(view.charts, from.view.charts, to.view.charts)) {
        const std::vector<ChartSpec> kept = carriedCharts(view.charts, from, to, lost);
        view.charts = kept.empty() && !view.charts.empty() ? to.view.charts : kept;
    }
    carryTrail(view.trail, from, to, lost);
    followDefault(view.strobe, from.view.strobe, to.view.strobe);
    followDefault(view.paper, from.view.paper, to.view.paper);
    followDefault(view.camera, from.view.camera, to.view.camera);
    followDefault(view.speed, from.view.speed, to.view.speed);
    followDefault(view.hiddenLayers, from.view.hiddenLayers, to.view.hiddenLayers);
    keepKnownIds(view.hiddenLayers, idsOf(to.layers));
    followDefault(view.presentedKeys, from.view.presentedKeys, to.view.presentedKeys);
    keepKnownIds(view.presentedKeys, transformed(to.keys(), [](const Key* key) { return key->id; }));
    return view;
}

} // namespace chaoslab
