#include "ui/studies/panel_contents.hpp"

#include "ui/plot/figure_words.hpp"
#include "ui/plot/palette.hpp"
#include "ui/plot/plot_traces.hpp"
#include "ui/theme/style.hpp"

#include <QRegularExpression>
#include <map>
#include <set>

namespace chaoslab::ui {
namespace {

/// "p₂ (kg·m²/s)" for "Lower angular momentum p₂", if its name ends in a symbol.
QString briefTitle(const StudyAxis& axis, Unit unit) {
    static const QRegularExpression symbol(R"( (\p{L}[₀-₉′″]*)$)");
    const QString name = toQString(axis.name), found = symbol.match(name).captured(1);
    // "Peak of x" is not x.
    return found.isEmpty() ||
                   name.contains(toQString(Text::tr("Peak of %1").arg(found.toStdString())),
                                 Qt::CaseInsensitive) ||
                   axis.id.empty()
               ? QString()
               : nameWithUnit(found, unit);
}

/// Gives the values along one axis to a function.
using AxisValues = std::function<void(const std::function<void(double)>&)>;

/// A log scale that the user asks for begins at the least value that it can show, and shows negative ones by
/// their size, if `folds`.
Axis studyAxis(const StudyAxis& own, Range& shown, const AxisSpec& spec, const Appearance& appearance,
               const AxisValues& values, bool folds) {
    const bool numeric = own.categories.empty();
    const bool logarithmic = numeric && spec.logarithmic.value_or(own.logarithmic);
    Axis axis{Scale::of(own.unit, appearance.angles, logarithmic, spec.ticks)};
    if (logarithmic && !own.logarithmic) {
        Range sizes;
        values([&](double value) {
            value = shown.contains(value) ? value : missing;
            axis.magnitudes = axis.magnitudes || (folds && value < 0);
            sizes.include(value > 0 || (folds && value < 0) ? std::abs(value) : missing);
        });
        constexpr double mostDecades = 20; // more than a double resolves
        sizes = sizes.empty()
                    ? Range{0.1, 10}
                    : Range{std::max(sizes.low, sizes.high * std::pow(10, -mostDecades)), sizes.high};
        const Range places = folds ? withMargins(axis.places(sizes)) : axis.places(sizes);
        shown = {axis.valueAt(places.low), axis.valueAt(places.high)};
    }
    const QString name = toQString(own.name);
    axis.title = nameWithUnit(axis.magnitudes ? '|' + name + '|' : name, axis.unit);
    axis.shortTitle = axis.magnitudes || !appearance.onPaper ? QString() : briefTitle(own, axis.unit);
    axis.takeLabel(spec, appearance.onPaper);
    axis.range = axis.places(shown);
    if (numeric && axis.takeRange(spec, axis.range)) {
        shown = *spec.range;
    }
    return axis;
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
    for (std::size_t i = 0; i < content.traces.size(); ++i) {
        const double shift = 0.25 - 0.5 * (double(i) + 0.5) / double(content.traces.size());
        std::vector<Point>& points = (*content.movedPoints)[i];
        for (const Point& point : content.traces[i].points) {
            const auto row = std::ranges::lower_bound(content.rows, point.y, {},
                                                      [](std::size_t category) { return double(category); });
            points.push_back(
                {point.x, std::isnan(point.y) ? missing : double(row - content.rows.begin()) + shift});
        }
        content.traces[i].points = points;
    }
}

/// A guide is straight between its points on the plot's own scales, and so curved on others.
void bendGuides(PanelContent& content) {
    const StudyPlot& plot = *content.plot;
    const bool ownScales = content.axes[0].logarithmic == plot.x.logarithmic &&
                           content.axes[1].logarithmic == plot.y.logarithmic;
    for (std::size_t i = 0; i < plot.traces.size() && !ownScales; ++i) {
        const std::vector<Point>& corners = plot.traces[i].points;
        if (plot.traces[i].style != TraceStyle::Guide || plot.traces[i].straightAsShown) {
            continue;
        }
        const std::size_t pieces = 1 + 2000 / (corners.size() + 1);
        std::vector<Point>& points = (*content.movedPoints)[i];
        for (std::size_t corner = 1; corner < corners.size(); ++corner) {
            for (std::size_t piece = 0; piece <= pieces; ++piece) {
                const auto between = [&](const StudyAxis& axis, double Point::*value) {
                    return axis.valueAt(std::lerp(axis.placeOf(corners[corner - 1].*value),
                                                  axis.placeOf(corners[corner].*value),
                                                  double(piece) / double(pieces)));
                };
                points.push_back({between(plot.x, &Point::x), between(plot.y, &Point::y)});
            }
        }
        content.traces[i].points = points;
    }
}

ColourMap colourMapOf(const StudyPlot& panel, Range colours, const AxisSpec& spec,
                      const Appearance& appearance) {
    const StudyMap& map = *panel.map;
    const AxisValues cells = [&](const auto& take) { std::ranges::for_each(map.cells, take); };
    ColourMap colourMap{{map.x, map.columns, panel.x.logarithmic},
                        {map.y, map.rows, panel.y.logarithmic},
                        map.cells,
                        studyAxis(map.colour, colours, spec, appearance, cells, true),
                        toQString(map.missingMeans),
                        {},
                        map.shades,
                        toQString(map.shadeMeans)};
    for (const StudyCategory& category : map.colour.categories) {
        colourMap.categories.push_back({toQString(category.label),
                                        traceColour(category.colour, appearance.theme), Qt::NoPen,
                                        TraceStyle::Bars});
    }
    return colourMap;
}

/// In print, the categories that cover most get the plain greys, and the others get hatchings.
void giveHatchings(PanelContents& contents) {
    std::map<QString, std::size_t> cover;
    for (const PanelContent& panel : contents.panels) {
        for (const double cell :
             panel.map && !panel.map->categories.empty() ? panel.map->cells : std::span<const double>()) {
            if (!std::isnan(cell)) {
                ++cover[panel.map->categories.at(std::size_t(cell)).label];
            }
        }
    }
    for (PanelContent& panel : contents.panels) {
        for (LegendEntry& category :
             panel.map ? std::span(panel.map->categories) : std::span<LegendEntry>()) {
            const auto own = cover.find(category.label);
            const auto comesBefore = [&](const auto& other) {
                return own == cover.end() ||
                       std::tie(other.second, other.first) > std::tie(own->second, own->first);
            };
            category.pattern.marker = 1 + std::size_t(std::ranges::count_if(cover, comesBefore));
        }
    }
}

/// Of the panels whose axis is like `own`'s, so that a log scale is the same on all.
AxisValues valuesAlong(std::span<const StudyPlot* const> panels, const StudyPlot& own, bool upright) {
    return [panels, &own, upright](const auto& take) {
        for (const StudyPlot* panel : panels) {
            if (upright && !areAlike(panel->y, own.y)) {
                continue;
            }
            if (const std::optional<StudyMap>& map = panel->map) {
                const CellAxis cells{upright ? map->y : map->x, upright ? map->rows : map->columns};
                for (int cell = 0; cell < cells.count; ++cell) {
                    take(cells.centreOf(cell));
                }
                continue;
            }
            for (const StudyTrace& trace : panel->traces) {
                for (const Point point :
                     trace.style == TraceStyle::Guide ? std::span<const Point>() : trace.points) {
                    take(upright ? point.y : point.x);
                }
            }
        }
    };
}

/// With the ranges that it has in common with the others.
PanelContent contentAmong(const StudyPlot& panel, const StudyPlot& first,
                          std::span<const StudyPlot* const> withNumbers, const FigureSpec& spec,
                          const Appearance& appearance) {
    PanelContent content{.plot = &panel, .likeFirst = areAlike(panel.y, first.y)};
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
    content.axes = {studyAxis(panel.x, content.whole.x, spec.axes[0], appearance,
                              valuesAlong(withNumbers, panel, false), !panel.map),
                    studyAxis(panel.y, content.whole.y, content.likeFirst ? spec.axes[1] : AxisSpec(),
                              appearance, valuesAlong(withNumbers, panel, true), !panel.map)};
    content.axes[1].editable = content.likeFirst;
    if (panel.map) {
        const bool likeFirst = haveSameColours(panel, first);
        content.map = colourMapOf(panel, orOwn(colours, panel.map->colour.range),
                                  likeFirst ? spec.axes[2] : AxisSpec(), appearance);
        content.map->axis.editable = likeFirst;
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

void giveKeys(PanelContents& contents, const Theme& theme, LegendPlace legend) {
    const auto shownKeyOf = [&](std::span<const ColourMap> maps) {
        ColourKey key = keyOf(maps, theme);
        if (legend == LegendPlace::None) {
            key.swatches.clear();
        }
        return key.scale || !key.swatches.empty() ? std::optional(key) : std::nullopt;
    };
    std::vector<ColourMap> alike;
    for (const PanelContent& panel : contents.panels) {
        if (haveSameColours(*panel.plot, *contents.panels.front().plot)) {
            alike.push_back(*panel.map);
        }
    }
    if (alike.size() == contents.panels.size()) {
        contents.key = shownKeyOf(alike);
        return;
    }
    for (PanelContent& panel : contents.panels) {
        if (panel.map) {
            panel.key = shownKeyOf(std::span(&*panel.map, 1));
        }
    }
}

} // namespace

Axes PanelContent::axesOver(const StudyRegion& region) const {
    Axes over = axes;
    for (std::size_t i = 0; const Range values : {region.x, region.y}) {
        Axis& axis = over[i++];
        if (!axis.logarithmic || values.low > 0) {
            axis.range = axis.places(values);
        }
    }
    for (const std::size_t category : rows) {
        over[1].categories.push_back(
            {double(over[1].categories.size()), toQString(plot->y.categories.at(category).label)});
    }
    // Where the name does not fit, the panel's title has it.
    if (title.contains(toQString(plot->y.name)) && plainText(over[1].title) == over[1].ownTitle) {
        over[1].shortTitle = over[1].unit == Unit::None ? " " : nameWithUnit({}, over[1].unit);
    }
    return over;
}

Point PanelContent::inPlot(Point point) const {
    if (!rows.empty()) {
        point.y = double(rows[std::size_t(std::clamp(std::round(point.y), 0.0, double(rows.size() - 1)))]);
    }
    return point;
}

PanelContents panelContentsOf(const StudyPlot& plot, const Appearance& appearance, const FigureSpec& spec) {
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
        PanelContent& content =
            contents.panels.emplace_back(contentAmong(panel, *named, withNumbers, spec, appearance));
        content.title = plot.panels.empty() ? QString() : toQString(panel.title);
        if (!plot.panels.empty() && spec.letters == true) {
            content.title = panelLetter(contents.panels.size() - 1) + ' ' + content.title;
        }
        content.traces = tracesOf(panel, appearance.theme, guides);
        content.movedPoints = std::make_shared<std::vector<std::vector<Point>>>(content.traces.size());
        panel.y.categories.empty() ? bendGuides(content) : arrangeInRows(content, panels);
        content.pending = ownPending ? panel.pending : plot.pending;
        content.legend = legendOf(panel, content.traces, appearance.onPaper);
        contents.sameUpright = contents.sameUpright && areAlike(panel.y, named->y) &&
                               content.whole.y == contents.panels.front().whole.y;
    }
    shareLegends(contents);
    for (PanelContent& panel : contents.panels) {
        panel.legend = namedEntries(std::move(panel.legend), spec, appearance.onPaper);
    }
    if (appearance.theme.monochrome) {
        giveHatchings(contents);
    }
    giveKeys(contents, appearance.theme, spec.legend);
    if (contents.key && appearance.onPaper) { // a list beside the map would leave it no room
        std::ranges::move(std::exchange(contents.key->swatches, {}), std::back_inserter(contents.legend));
        contents.key = contents.key->scale ? contents.key : std::nullopt;
    }
    return contents;
}

} // namespace chaoslab::ui
