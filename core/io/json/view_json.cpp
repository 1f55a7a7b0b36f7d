#include "core/io/json/view_json.hpp"

#include "core/run/run.hpp"
#include "core/text/suggestion.hpp"

#include <QRegularExpression>

namespace chaoslab {
namespace {

// In the order of the enumerators.
const std::array<std::string, 2> strokeNames{"lines", "dots"};
const std::array<std::string, 3> shadingNames{"spectrum", "sunset", "grey-on-black"};

constexpr const char* endless = "forever";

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
    field.allowOnly({"yaw", "pitch", "zoom"});
    const auto read = [&](const char* name, double& place, Unit unit, Range allowed) {
        if (const auto given = field.find(name)) {
            place = given->number(unit, allowed);
        }
    };
    read("yaw", camera.yaw, Unit::Radian, {-2 * pi, 2 * pi});
    read("pitch", camera.pitch, Unit::Radian, {-pi / 2, pi / 2});
    read("zoom", camera.zoom, Unit::None, Camera::zoomRange);
    return camera;
}

QJsonObject cameraToJson(const Camera& camera) {
    return {{"yaw", camera.yaw}, {"pitch", camera.pitch}, {"zoom", camera.zoom}};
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

QJsonArray idsToJson(const std::vector<std::string>& ids) {
    QJsonArray array;
    for (const std::string& id : ids) {
        array.append(QString::fromStdString(id));
    }
    return array;
}

Trail readTrail(const JsonField& field, const Description& description) {
    field.allowOnly({"length", "of", "stroke", "colours"});
    Trail trail = description.view.trail;
    if (const auto length = field.find("length")) {
        trail.length = readSpan(*length, 0);
    }
    if (const auto tracers = field.find("of")) {
        trail.tracers = readIds(*tracers, idsOf(description.tracers));
    }
    if (const auto stroke = field.find("stroke")) {
        trail.stroke = static_cast<Stroke>(stroke->oneOf(strokeNames));
    }
    if (const auto colours = field.find("colours")) {
        const std::vector<JsonField> ends = colours->items();
        if (ends.size() != 2) {
            throw colours->error(Text::tr("expected two colours: for the left and for the right"));
        }
        trail.colours = Gradient{readColour(ends[0]), readColour(ends[1])};
    }
    return trail;
}

QJsonObject trailToJson(const Trail& trail) {
    QJsonObject json{{"length", spanToJson(trail.length)},
                     {"of", idsToJson(trail.tracers)},
                     {"stroke", strokeNames[static_cast<std::size_t>(trail.stroke)].c_str()}};
    if (trail.colours) {
        json["colours"] = QJsonArray{colourToJson(trail.colours->left), colourToJson(trail.colours->right)};
    }
    return json;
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
        throw field.error(Text::tr("expected from 1 to %1 series").arg(double{mostSeries}));
    }
    return all;
}

/// The id of a ready-made chart, or an object that changes one or defines a new one.
ChartSpec readChart(const JsonField& field, const Description& description) {
    const auto readyMade = [&](const JsonField& id) {
        return description.charts[id.oneOf(idsOf(description.charts))];
    };
    if (field.value().isString()) {
        return readyMade(field);
    }
    field.allowOnly({"id", "title", "series", "stroke", "equal_aspect", "logarithmic", "translucent",
                     "wrap_angles", "residuals", "presented", "span", "camera"});
    const auto id = field.find("id");
    ChartSpec chart = id ? readyMade(*id) : ChartSpec{};
    if (!id || field.find("series")) {
        chart.series = readSeries(field.require("series"), description);
    }
    if (const auto title = field.find("title")) {
        chart.title = title->string();
    }
    if (const auto stroke = field.find("stroke")) {
        chart.stroke = static_cast<Stroke>(stroke->oneOf(strokeNames));
    }
    for (const auto& [name, flag] : {std::pair{"equal_aspect", &chart.equalAspect},
                                     {"logarithmic", &chart.logarithmic},
                                     {"translucent", &chart.translucent},
                                     {"wrap_angles", &chart.wrapAngles},
                                     {"residuals", &chart.residuals},
                                     {"presented", &chart.presented}}) {
        if (const auto given = field.find(name)) {
            *flag = given->boolean();
        }
    }
    if (chart.residuals && !chart.againstTime()) {
        throw field.error(Text::tr("residuals can only be shown against time"));
    }
    if (const auto span = field.find("span")) {
        chart.span = readSpan(*span, shortestChartSpan);
    }
    if (const auto camera = field.find("camera")) {
        chart.camera = readCamera(*camera, chart.camera);
    }
    return chart;
}

QJsonValue chartToJson(const ChartSpec& chart, const Description& description) {
    const ChartSpec original = chart.id.empty() ? ChartSpec{} : description.chart(chart.id);
    if (chart == original) {
        return QString::fromStdString(chart.id);
    }
    QJsonArray series;
    for (const Series& each : chart.series) {
        QJsonObject axes{{"x", each.x.c_str()}, {"y", each.y.c_str()}};
        if (!each.z.empty()) {
            axes["z"] = each.z.c_str();
        }
        series.append(axes);
    }
    QJsonObject json{{"series", series},
                     {"stroke", strokeNames[static_cast<std::size_t>(chart.stroke)].c_str()},
                     {"equal_aspect", chart.equalAspect},
                     {"logarithmic", chart.logarithmic},
                     {"translucent", chart.translucent},
                     {"wrap_angles", chart.wrapAngles},
                     {"span", spanToJson(chart.span)}};
    if (!chart.id.empty()) {
        json["id"] = chart.id.c_str();
    }
    if (chart.residuals) {
        json["residuals"] = true;
    }
    if (chart.title != original.title) { // a ready-made title follows the language
        json["title"] = QString::fromStdString(chart.title);
    }
    if (chart.presented != original.presented) {
        json["presented"] = chart.presented;
    }
    if (chart.camera != original.camera) {
        json["camera"] = cameraToJson(chart.camera);
    }
    return json;
}

} // namespace

View readView(const JsonField& field, const Description& description) {
    field.allowOnly({"trail", "strobe", "paper", "copies", "camera", "hidden", "charts", "sliders", "speed"});
    View view = description.view;
    if (const auto trail = field.find("trail")) {
        view.trail = readTrail(*trail, description);
    }
    if (const auto strobe = field.find("strobe")) {
        view.strobe = strobe->number(Unit::Second, {0, 3600});
    }
    if (const auto paper = field.find("paper")) {
        view.paper = readColour(*paper);
    }
    if (const auto shading = field.find("copies")) {
        view.copyShading = static_cast<CopyShading>(shading->oneOf(shadingNames));
    }
    if (const auto camera = field.find("camera")) {
        view.camera = readCamera(*camera, view.camera);
    }
    if (const auto hidden = field.find("hidden")) {
        view.hiddenLayers = readIds(*hidden, idsOf(description.layers));
    }
    if (const auto sliders = field.find("sliders")) {
        std::vector<std::string> keys;
        std::ranges::transform(description.keys(), std::back_inserter(keys), &Key::id);
        view.presentedKeys = readIds(*sliders, keys);
    }
    if (const auto speed = field.find("speed")) {
        view.speed = speed->number(Unit::None, View::speedRange);
    }
    if (const auto charts = field.find("charts")) {
        view.charts.clear();
        for (const JsonField& chart : charts->items()) {
            if (view.charts.size() == mostCharts) {
                throw charts->error(Text::tr("there can be at most %1 charts").arg(double{mostCharts}));
            }
            view.charts.push_back(readChart(chart, description));
        }
    }
    return view;
}

QJsonObject viewToJson(const View& view, const Description& description) {
    QJsonArray charts;
    for (const ChartSpec& chart : view.charts) {
        charts.append(chartToJson(chart, description));
    }
    QJsonObject json{{"trail", trailToJson(view.trail)},
                     {"strobe", view.strobe},
                     {"copies", shadingNames[static_cast<std::size_t>(view.copyShading)].c_str()},
                     {"hidden", idsToJson(view.hiddenLayers)},
                     {"charts", charts},
                     {"speed", view.speed}};
    std::vector<std::string> sliders = view.presentedKeys;
    // A change of structure may have taken a key away.
    std::erase_if(sliders, [&](const std::string& id) { return !description.findKey(id); });
    if (!sliders.empty()) {
        json["sliders"] = idsToJson(sliders);
    }
    if (view.paper) {
        json["paper"] = colourToJson(*view.paper);
    }
    if (view.camera != description.view.camera) {
        json["camera"] = cameraToJson(view.camera);
    }
    return json;
}

} // namespace chaoslab
