#include "core/io/json/view_json.hpp"

#include "core/io/json/figure_json.hpp"
#include "core/io/json/json_text.hpp"
#include "core/run/run.hpp"
#include "core/text/lists.hpp"

#include <QRegularExpression>

namespace chaoslab {
namespace {

// In the order of the enumerators.
const std::array<std::string, 2> strokeNames{"lines", "dots"};
const std::array<std::string, 3> shadingNames{"spectrum", "sunset", "grey-on-black"};

constexpr const char* endless = "forever";

template <class Enum>
Enum readChoice(const JsonField& field, std::span<const std::string> names) {
    return static_cast<Enum>(field.oneOf(names));
}

double readSpan(const JsonField& field, double shortest) {
    return lowerCase(field.scalar()) == endless ? infinity
                                                : field.number(Unit::Second, {shortest, longestRun});
}

QJsonValue spanToJson(double span) {
    return std::isinf(span) ? QJsonValue(endless) : QJsonValue(span);
}

Rgb readColour(const JsonField& field) {
    static const QRegularExpression pattern(QStringLiteral("^#[0-9a-fA-F]{6}$"));
    const QString text = QString::fromStdString(field.string()).trimmed();
    if (!pattern.match(text).hasMatch()) {
        throw field.error(Text::tr("expected a colour such as #7a4ff2"));
    }
    const auto part = [&](int at) { return static_cast<std::uint8_t>(text.mid(at, 2).toInt(nullptr, 16)); };
    return {part(1), part(3), part(5)};
}

QString colourToJson(Rgb colour) {
    return QString::asprintf("#%02x%02x%02x", colour.red, colour.green, colour.blue);
}

Camera readCamera(const JsonField& field, Camera camera) {
    field.allowOnly({"yaw", "pitch", "zoom", "pan"});
    field.read("pan", camera.pan, readPoint);
    camera.pan = {std::clamp(camera.pan.x, -1.0, 1.0), std::clamp(camera.pan.y, -1.0, 1.0)};
    field.readNumber("yaw", camera.yaw, Unit::Radian, {-2 * pi, 2 * pi});
    field.readNumber("pitch", camera.pitch, Unit::Radian, {-pi / 2, pi / 2});
    field.readNumber("zoom", camera.zoom, Unit::None, Camera::zoomRange);
    return camera;
}

QJsonObject cameraToJson(const Camera& camera) {
    return {{"yaw", camera.yaw},
            {"pitch", camera.pitch},
            {"zoom", camera.zoom},
            {"pan", camera.pan == Point() ? leftOut : pointToJson(camera.pan)}};
}

std::vector<std::string> readIds(const JsonField& field, const std::vector<std::string>& known) {
    std::vector<std::string> ids;
    for (const JsonField& item : field.items()) {
        const std::string& id = known[item.oneOf(known)];
        if (std::ranges::count(ids, id) == 0) {
            ids.push_back(id);
        }
    }
    return ids;
}

Gradient readGradient(const JsonField& field) {
    const std::vector<JsonField> ends = field.items();
    if (ends.size() != 2) {
        throw field.error(Text::tr("expected two colours: for the left and for the right"));
    }
    return {readColour(ends[0]), readColour(ends[1])};
}

Trail readTrail(const JsonField& field, const Description& description) {
    field.allowOnly({"length", "of", "stroke", "colours"});
    Trail trail = description.view.trail;
    field.read("length", trail.length, readSpan, 0);
    field.read("of", trail.tracers, readIds, idsOf(description.tracers));
    field.read("stroke", trail.stroke, readChoice<Stroke>, strokeNames);
    field.read("colours", trail.colours, readGradient);
    return trail;
}

QJsonObject trailToJson(const Trail& trail) {
    const std::optional<Gradient>& ends = trail.colours;
    return {{"length", spanToJson(trail.length)},
            {"of", listJson(trail.tracers, QString::fromStdString)},
            {"stroke", strokeNames[static_cast<std::size_t>(trail.stroke)].c_str()},
            {"colours", ends ? QJsonArray{colourToJson(ends->left), colourToJson(ends->right)} : leftOut}};
}

std::vector<Series> readSeries(const JsonField& field, const Description& description) {
    std::vector<std::string> known = idsOf(description.channels);
    known.emplace_back(timeId);
    std::vector<Series> all;
    for (const JsonField& item : field.items()) {
        item.allowOnly({"x", "y", "z"});
        const auto z = item.find("z");
        all.push_back({known[item.require("x").oneOf(known)], known[item.require("y").oneOf(known)],
                       z ? known[z->oneOf(known)] : ""});
        if (all.back().z.empty() != all.front().z.empty() ||
            (all.back().x == timeId) != (all.front().x == timeId)) {
            throw item.error(
                Text::tr("the series of one chart must be alike: all 3-D or none, all against time or none"));
        }
    }
    if (all.empty() || all.size() > mostSeries) {
        throw field.error(Text::tr("expected from 1 to %1 series").arg(mostSeries));
    }
    return all;
}

QJsonObject seriesToJson(const Series& axes) {
    return {{"x", axes.x.c_str()}, {"y", axes.y.c_str()}, {"z", axes.z.empty() ? leftOut : axes.z.c_str()}};
}

std::vector<Point> readThrough(const JsonField& field) {
    const std::vector<JsonField> items = field.items();
    if (items.size() > mostTrajectories) {
        throw field.error(Text::tr("a portrait has at most %1 trajectories").arg(mostTrajectories));
    }
    return transformed(items, readPoint);
}

} // namespace

ChartSpec readChart(const JsonField& field, const Description& description) {
    const auto readyMade = [&](const JsonField& id) {
        return description.charts[id.oneOf(idsOf(description.charts))];
    };
    if (field.value().isString()) {
        return readyMade(field);
    }
    field.allowOnly({"id", "title", "series", "stroke", "equal_aspect", "logarithmic", "translucent",
                     "wrap_angles", "residuals", "presented", "span", "camera", "equilibria", "portrait",
                     "through", "figure"});
    const auto id = field.find("id");
    ChartSpec chart = id ? readyMade(*id) : ChartSpec{};
    if (!id || field.find("series")) {
        chart.series = readSeries(field.require("series"), description);
    }
    field.read("title", chart.title, &JsonField::string);
    field.read("stroke", chart.stroke, readChoice<Stroke>, strokeNames);
    field.read("equal_aspect", chart.equalAspect, &JsonField::boolean);
    field.read("logarithmic", chart.logarithmic, &JsonField::boolean);
    field.read("translucent", chart.translucent, &JsonField::boolean);
    field.read("wrap_angles", chart.wrapAngles, &JsonField::boolean);
    field.read("residuals", chart.residuals, &JsonField::boolean);
    field.read("presented", chart.presented, &JsonField::boolean);
    if (chart.residuals && !chart.hasTimeAcross()) {
        throw field.error(Text::tr("residuals can only be shown against time"));
    }
    field.read("span", chart.span, readSpan, shortestChartSpan);
    field.read("camera", chart.camera, readCamera, chart.camera);
    field.read("equilibria", chart.equilibria, &JsonField::boolean);
    field.read("portrait", chart.portrait, &JsonField::boolean);
    field.read("through", chart.through, readThrough);
    field.read("figure", chart.figure, readFigure);
    return chart;
}

QJsonValue chartToJson(const ChartSpec& chart, const Description& description) {
    const ChartSpec original = chart.id.empty() ? ChartSpec{} : description.chart(chart.id);
    if (chart == original) {
        return QString::fromStdString(chart.id);
    }
    return QJsonObject{
        {"id", chart.id.empty() ? leftOut : chart.id.c_str()},
        // A ready-made title follows the language.
        {"title", chart.title == original.title ? leftOut : QString::fromStdString(chart.title)},
        {"series", listJson(chart.series, seriesToJson)},
        {"stroke", strokeNames[static_cast<std::size_t>(chart.stroke)].c_str()},
        {"equal_aspect", chart.equalAspect},
        {"logarithmic", chart.logarithmic},
        {"translucent", chart.translucent},
        {"wrap_angles", chart.wrapAngles},
        {"residuals", chart.residuals ? true : leftOut},
        {"presented", chart.presented == original.presented ? leftOut : chart.presented},
        {"span", spanToJson(chart.span)},
        {"camera", chart.camera == original.camera ? leftOut : cameraToJson(chart.camera)},
        {"equilibria", chart.equilibria ? leftOut : false},
        {"portrait", chart.portrait ? true : leftOut},
        {"through", chart.through.empty() ? leftOut : listJson(chart.through, pointToJson)},
        {"figure", figureToJson(chart.figure)}};
}

View readView(const JsonField& field, const Description& description) {
    field.allowOnly({"trail", "strobe", "paper", "copies", "camera", "hidden", "charts", "sliders", "speed",
                     "figure", "fit_figure"});
    View view = description.view;
    field.read("trail", view.trail, readTrail, description);
    field.readNumber("strobe", view.strobe, Unit::Second, {0, 3600});
    field.read("paper", view.paper, readColour);
    field.read("copies", view.copyShading, readChoice<CopyShading>, shadingNames);
    field.read("camera", view.camera, readCamera, view.camera);
    field.read("hidden", view.hiddenLayers, readIds, idsOf(description.layers));
    field.read("sliders", view.presentedKeys, readIds, transformed(description.keys(), &Key::id));
    field.readNumber("speed", view.speed, Unit::None, View::speedRange);
    if (const auto charts = field.find("charts")) {
        const std::vector<JsonField> items = charts->items();
        if (items.size() > mostCharts) {
            throw charts->error(Text::tr("there can be at most %1 charts").arg(mostCharts));
        }
        view.charts = transformed(items, [&](const JsonField& item) { return readChart(item, description); });
    }
    field.read("figure", view.sceneFigure, readFigure);
    field.read("fit_figure", view.fitFigure, readFigure);
    return view;
}

QJsonObject viewToJson(const View& view, const Description& description) {
    std::vector<std::string> sliders = view.presentedKeys;
    // A change of structure may have taken a key away.
    std::erase_if(sliders, [&](const std::string& id) { return !description.findKey(id); });
    return {{"trail", trailToJson(view.trail)},
            {"strobe", view.strobe},
            {"paper", view.paper ? colourToJson(*view.paper) : leftOut},
            {"copies", shadingNames[static_cast<std::size_t>(view.copyShading)].c_str()},
            {"camera", view.camera == description.view.camera ? leftOut : cameraToJson(view.camera)},
            {"hidden", listJson(view.hiddenLayers, QString::fromStdString)},
            {"sliders", sliders.empty() ? leftOut : listJson(sliders, QString::fromStdString)},
            {"speed", view.speed},
            {"figure", figureToJson(view.sceneFigure)},
            {"fit_figure", figureToJson(view.fitFigure)},
            {"charts",
             listJson(view.charts, [&](const auto& chart) { return chartToJson(chart, description); })}};
}

} // namespace chaoslab
