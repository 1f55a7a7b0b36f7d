#include "app/view_flag.hpp"

#include "core/text/suggestion.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/scene/scene_figure.hpp"
#include "ui/theme/style.hpp"
#include "ui/window/window_figure.hpp"

namespace chaoslab {
namespace {

ChartSpec chartOfChannels(const std::string& view, const Description& description) {
    std::vector<Channel> axes; // x first
    for (const QString& name : ui::toQString(view).split(':')) {
        const std::string id = name.trimmed().toLower().toStdString();
        axes.insert(axes.begin(),
                    id == timeId ? description.timeChannel() : description.channels[description.channel(id)]);
    }
    if (axes.size() > 3) {
        throw InputError(Text::tr("expected Y:X or Z:Y:X, but got %1").arg(inQuotes(view)));
    }
    const auto isLength = [](const Channel& axis) { return axis.unit == Unit::Metre; };
    return {.series = {{axes[0].id, axes[1].id, axes.size() == 3 ? axes[2].id : ""}},
            .equalAspect = std::ranges::all_of(axes, isLength)};
}

ChartSpec chartWithId(const std::string& view, const Scenario& scenario, const Description& description) {
    // The scenario's own comes first, since it may be styled or turned.
    for (const std::vector<ChartSpec>* charts : {&scenario.view.charts, &description.charts}) {
        if (const auto found = std::ranges::find(*charts, view, &ChartSpec::id);
            found != charts->end() && !view.empty()) {
            return *found;
        }
    }
    if (description.findChannel(view)) {
        throw InputError(Text::tr("a chart needs two channels, such as %1:t").arg(view));
    }
    std::vector<std::string> names = idsOf(description.charts);
    names.insert(names.begin(), {"scene", "window"});
    throw unknownName(Text::tr("there is no view %1"), view, names);
}

ChartSpec chartNamed(const std::string& name, const Scenario& scenario, const Description& description) {
    return name.find(':') == std::string::npos ? chartWithId(name, scenario, description)
                                               : chartOfChannels(name, description);
}

} // namespace

std::vector<Unit> unitsInView(const std::string& view, const Scenario& scenario) {
    const std::string name = lowerCase(trimmed(view));
    const Description description = scenario.run.describe();
    std::vector<Unit> units;
    if (name == "scene" || name == "window") {
        std::ranges::transform(description.channels, std::back_inserter(units), &Channel::unit);
        std::ranges::transform(description.keys(), std::back_inserter(units), &Key::unit);
        return units;
    }
    const ChartSpec chart = chartNamed(name, scenario, description);
    for (const Series& series : chart.series) {
        for (const std::string& id : {series.x, series.y, series.z}) {
            if (const auto channel = description.findChannel(id)) {
                units.push_back(description.channels[*channel].unit);
            }
        }
    }
    if (!scenario.ghosts.empty()) { // the legend tells them apart by their values
        std::ranges::transform(description.keys(), std::back_inserter(units), &Key::unit);
    }
    return units;
}

ui::ExportSource sourceNamed(const std::string& view, const Scenario& scenario) {
    const std::string name = lowerCase(trimmed(view));
    if (name == "scene") {
        return {ui::toQString(Text::tr("Scene")), ui::makeSceneFigure, {960, 720}};
    }
    if (name == "window") {
        return {ui::toQString(Text::tr("Window")),
                [](const ui::Appearance& appearance) { return ui::makeWindowFigure(appearance); },
                {1280, 720},
                false};
    }
    const Description description = scenario.run.describe();
    const ChartSpec chart = chartNamed(name, scenario, description);
    return {ui::chartTitle(chart, description),
            [chart](const ui::Appearance& appearance) { return ui::makeChartFigure(chart, appearance); },
            {640, 480}};
}

} // namespace chaoslab
