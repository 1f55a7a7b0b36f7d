#include "ui/studies/panel_contents.hpp"

#include "ui/plot/palette.hpp"
#include "ui/plot/plot_traces.hpp"
#include "ui/theme/style.hpp"

#include <set>

namespace chaoslab::ui {
namespace {

Axis studyAxis(const StudyAxis& axis, Range values, AngleUnit angles) {
    const Scale scale = Scale::of(axis.unit, angles, axis.logarithmic);
    return {scale, scale.places(values), nameWithUnit(toQString(axis.name), scale.unit)};
}

bool areAlike(const StudyAxis& a, const StudyAxis& b) {
    return a.name == b.name && a.unit == b.unit && a.logarithmic == b.logarithmic &&
           std::ranges::equal(a.categories, b.categories, {}, &StudyCategory::label, &StudyCategory::label);
}

bool haveSameColours(const StudyPlot& a, const StudyPlot& b) {
    return a.map && b.map && areAlike(a.map->colour, b.map->colour);
}

/// The ranges of a panel that shows nothing are arbitrary, and must not widen those of the others.
bool showsNumbers(const StudyPlot& panel) {
    const auto exists = [](double value) { return !std::isnan(value); };
    return (panel.map && std::ranges::any_of(panel.map->cells, exists)) ||
           std::ranges::any_of(panel.traces, [&](const StudyTrace& trace) {
               return std::ranges::any_of(trace.points, exists, &Point::y);
           });
}

/// Gives a row to each category that occurs in this panel or its like. Within a row the traces stand a little
/// apart, so that none hides another.
void arrangeInRows(PanelContent& content, std::span<const StudyPlot> panels) {
    std::set<std::size_t> occurring;
    for (const StudyPlot& panel : panels) {
        for (const StudyTrace& trace :
             areAlike(panel.y, content.plot->y) ? std::span(panel.traces) : std::span<const StudyTrace>()) {
            for (const Point& point : trace.points) {
                if (!std::isnan(point.y)) {
                    occurring.insert(std::size_t(point.y));
                }
            }
        }
    }
    content.rows.assign(occurring.begin(), occurring.end());
    content.rows.resize(std::max<std::size_t>(content.rows.size(), 1));
    content.whole.y = {-0.5, double(content.rows.size()) - 0.5};
    content.pointsInRows = std::make_shared<std::vector<std::vector<Point>>>(content.traces.size());
    for (std::size_t i = 0; i < content.traces.size(); ++i) {
        const double shift = 0.25 - 0.5 * (double(i) + 0.5) / double(content.traces.size());
        std::vector<Point>& points = (*content.pointsInRows)[i];
        for (const Point& point : content.traces[i].points) {
            const auto row = std::ranges::lower_bound(content.rows, point.y, {},
                                                      [](std::size_t category) { return double(category); });
            points.push_back(
                {point.x, std::isnan(point.y) ? missing : double(row - content.rows.begin()) + shift});
        }
        content.traces[i].points = points;
    }
}

ColourMap colourMapOf(const StudyPlot& panel, Range colours, const Appearance& appearance) {
    const StudyMap& map = *panel.map;
    ColourMap colourMap{{map.x, map.columns, panel.x.logarithmic},
                        {map.y, map.rows, panel.y.logarithmic},
                        map.cells,
                        studyAxis(map.colour, colours, appearance.angles),
                        toQString(map.missingMeans)};
    for (const StudyCategory& category : map.colour.categories) {
        colourMap.categories.push_back(
            {toQString(category.label), traceColour(category.colour, appearance.theme)});
    }
    return colourMap;
}

/// With the ranges that it has in common with the others.
PanelContent contentAmong(const StudyPlot& panel, std::span<const StudyPlot* const> withNumbers,
                          const Appearance& appearance) {
    PanelContent content{.plot = &panel};
    // Each histogram has bins of its own width.
    const bool counts = std::ranges::count(panel.traces, TraceStyle::Bars, &StudyTrace::style) > 0;
    Range colours;
    for (const StudyPlot* other : withNumbers) {
        content.whole.x.include(other->x.range);
        content.whole.y.include(!counts && areAlike(panel.y, other->y) ? other->y.range : Range{});
        colours.include(haveSameColours(panel, *other) ? other->map->colour.range : Range{});
    }
    const auto orOwn = [](Range common, Range own) { return common.empty() ? own : common; };
    content.whole = {orOwn(content.whole.x, panel.x.range), orOwn(content.whole.y, panel.y.range)};
    if (panel.map) {
        content.map = colourMapOf(panel, orOwn(colours, panel.map->colour.range), appearance);
    }
    return content;
}

void shareLegends(PanelContents& contents) {
    contents.legend = contents.panels.front().legend;
    for (const PanelContent& panel : contents.panels) {
        std::erase_if(contents.legend,
                      [&](const LegendEntry& entry) { return std::ranges::count(panel.legend, entry) == 0; });
    }
    for (PanelContent& panel : contents.panels) {
        std::erase_if(panel.legend, [&](const LegendEntry& entry) {
            return std::ranges::count(contents.legend, entry) > 0;
        });
    }
}

void giveKeys(PanelContents& contents, const Theme& theme) {
    std::vector<ColourMap> alike;
    for (const PanelContent& panel : contents.panels) {
        if (haveSameColours(*panel.plot, *contents.panels.front().plot)) {
            alike.push_back(*panel.map);
        }
    }
    if (alike.size() == contents.panels.size()) {
        contents.key = keyOf(alike, theme);
        return;
    }
    for (PanelContent& panel : contents.panels) {
        if (panel.map) {
            panel.key = keyOf(std::span(&*panel.map, 1), theme);
        }
    }
}

} // namespace

Axes PanelContent::axesOver(const StudyRegion& region, AngleUnit angles) const {
    Axes axes{studyAxis(plot->x, region.x, angles), studyAxis(plot->y, region.y, angles)};
    for (const std::size_t category : rows) {
        axes[1].categories.push_back(
            {double(axes[1].categories.size()), toQString(plot->y.categories.at(category).label)});
    }
    // Where the name does not fit, the panel's title has it.
    if (title.contains(toQString(plot->y.name))) {
        axes[1].shortTitle = axes[1].unit == Unit::None ? " " : nameWithUnit({}, axes[1].unit);
    }
    return axes;
}

Point PanelContent::inPlot(Point point) const {
    if (!rows.empty()) {
        point.y = double(rows[std::size_t(std::clamp(std::round(point.y), 0.0, double(rows.size() - 1)))]);
    }
    return point;
}

PanelContents panelContentsOf(const StudyPlot& plot, const Appearance& appearance) {
    const std::span<const StudyPlot> panels =
        plot.panels.empty() ? std::span(&plot, 1) : std::span(plot.panels);
    const auto named = std::ranges::find_if(panels, [](const StudyPlot& panel) {
        return !panel.x.name.empty() || !panel.traces.empty() || panel.map;
    });
    if (named == panels.end()) {
        return {};
    }
    std::vector<const StudyPlot*> withNumbers;
    for (const StudyPlot& panel : panels) {
        if (showsNumbers(panel)) {
            withNumbers.push_back(&panel);
        }
    }
    const bool ownPending =
        std::ranges::any_of(panels, [](const StudyPlot& panel) { return !panel.pending.empty(); });
    PanelContents contents;
    std::vector<std::string> guides;
    for (const StudyPlot& panel : panels) {
        PanelContent& content = contents.panels.emplace_back(contentAmong(panel, withNumbers, appearance));
        content.title = plot.panels.empty() ? QString() : toQString(panel.title);
        content.traces = tracesOf(panel, appearance.theme, guides);
        if (!panel.y.categories.empty()) {
            arrangeInRows(content, panels);
        }
        content.pending = ownPending ? panel.pending : plot.pending;
        content.legend = legendOf(panel, content.traces);
        contents.sameUpright = contents.sameUpright && areAlike(panel.y, named->y);
    }
    shareLegends(contents);
    giveKeys(contents, appearance.theme);
    return contents;
}

} // namespace chaoslab::ui
