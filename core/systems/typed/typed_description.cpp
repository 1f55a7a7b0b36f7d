#include "core/systems/typed/typed_description.hpp"

#include "core/formula/greek.hpp"
#include "core/math/round_numbers.hpp"
#include "core/model/ledger.hpp"
#include "core/systems/description_parts.hpp"

namespace chaoslab {
namespace {

constexpr Limits typedLimits{-TypedEquations::largestValue, TypedEquations::largestValue};

/// It holds the value, and the key accepts both its ends.
Range sliderWith(std::optional<double> value, Range slider) {
    slider.include(value.value_or(missing));
    slider = {std::max(slider.low, typedLimits.low), std::min(slider.high, typedLimits.high)};
    return slider.length() > 0 ? slider : Range{-1, 1};
}

/// From 0 to about twice the value. One that the mass matrix needs stops short of 0.
Range parameterSlider(const TypedParameter& parameter, bool givesInertia) {
    const double size = std::abs(parameter.value);
    if (parameter.unit == Unit::Radian || size < 1e-100) {
        return parameter.unit == Unit::Radian ? Range{-pi, pi} : Range{-1, 1};
    }
    const Range sizes{givesInertia ? roundStep(size / 10) : 0,
                      roundedOutwards({0, 2 * size}, roundStep(size / 2)).high};
    return parameter.value > 0 ? sizes : Range{-sizes.high, 0 - sizes.low};
}

KeyGroup parameterKeys(const ObservedEquations& equations) {
    std::vector<Expr> masses;
    for (const std::vector<Expr>& row : equations.mechanics.value_or(Mechanics()).mass) {
        masses.insert(masses.end(), row.begin(), row.end());
    }
    std::vector<bool> givesInertia(equations.parameters.size());
    for (const Expr node : nodesOf(masses)) {
        if (node.op() == Op::Input && node.uses(Source::Parameter)) {
            givesInertia[node.input().index] = true;
        }
    }
    KeyGroup group{Text::tr("Parameters")};
    for (const TypedParameter& parameter : equations.parameters) {
        const Range slider =
            parameter.slider.value_or(parameterSlider(parameter, givesInertia[group.keys.size()]));
        Key& key = group.keys.emplace_back(
            Key{.id = parameter.id,
                .label = equations.labelOf(parameter),
                .symbol = symbolFor(parameter.id),
                .help = Text::tr("The parameter %1 of the equations.").arg(parameter.id),
                .unit = parameter.unit,
                .standard = parameter.value,
                .limits = typedLimits,
                .slider = sliderWith(parameter.value, slider)});
        if (const Key gravity = gravityKey(); key.id == gravity.id && key.unit == gravity.unit) {
            key.label = parameter.label.empty() ? gravity.label : key.label;
            key.slider = sliderWith(parameter.value, parameter.slider.value_or(gravity.slider));
            key.landmarks = gravity.landmarks;
        }
    }
    return group;
}

KeyGroup startKeys(const ObservedEquations& equations, const UsualMotion& motion) {
    KeyGroup group{Text::tr("Start")};
    for (std::size_t i = 0; i < equations.variables.size(); ++i) {
        const TypedVariable& variable = equations.variables[i];
        const auto start = variable.start.isNumber() ? std::optional(variable.start.number()) : std::nullopt;
        const Text help =
            start ? Text::tr("The value of %1 at the start.")
                  : Text::tr("The value of %1 at the start. Until it is set, it follows from its formula.");
        const Range usual = variable.unit == Unit::Radian ? Range{-pi, pi} : rangeAround(motion.extents[i]);
        group.keys.push_back(startKey(equations.channels[i], help.arg(equations.channels[i].symbol), start,
                                      sliderWith(start, variable.slider.value_or(usual)), typedLimits));
    }
    return group;
}

/// Sets the speed at which a swing takes a few seconds. What is quick enough to follow plays in true time.
void setPace(Description& description, const ObservedEquations& equations, const Pace& pace) {
    description.stepwise = equations.isMap;
    description.sampleInterval = pace.sampleInterval;
    if (!Range{0.025, 250}.contains(pace.period)) {
        description.timeScale = roundStep(std::pow(10, std::floor(std::log10(pace.period))));
    }
    const double period = pace.period / description.timeScale;
    const Range inTrueTime = equations.timeUnit == Unit::Second ? Range{0.2, 10} : Range{0.5, 4};
    const double seconds = description.spatial ? 1 : 2; // an attractor takes many swings to show
    description.view.speed = equations.isMap ? 10
                             : inTrueTime.contains(period)
                                 ? 1
                                 : std::max(roundStep(period / seconds), View::speedRange.low);
}

/// That of the smallest variable, short of one that holds only the rounding of the others.
double stateSizeOf(std::span<const Range> extents) {
    Range sizes;
    for (const Range extent : extents) {
        const double size = std::max(-extent.low, extent.high);
        sizes.include(size > 0 ? size : missing);
    }
    return sizes.empty() ? 1 : std::min(1e3 * std::max(sizes.low, 1e-9 * sizes.high), 1.0);
}

void addCharts(Description& description, const ObservedEquations& equations, double span) {
    const std::vector<Channel>& channels = equations.channels;
    std::vector<std::size_t> moving = equations.movingVariables();
    const auto addAgainstTime = [&](const char* id, std::span<const std::size_t> places) {
        ChartSpec chart{.id = id, .span = span};
        std::vector<std::string> symbols;
        for (const std::size_t place : places) {
            chart.series.push_back({timeId, channels[place].id});
            symbols.push_back(channels[place].symbol);
        }
        chart.title = Text::tr("%1 against time").arg(joined(symbols, ", ")).str();
        description.charts.push_back(std::move(chart));
    };
    const auto addPlane = [&](const char* id, std::size_t x, std::size_t y) {
        description.charts.push_back(
            pathChart(id, Text::tr("%1–%2 plane").arg(channels[x].symbol, channels[y].symbol),
                      {channels[x].id, channels[y].id}, equations.isMap ? infinity : 4 * span));
    };

    addAgainstTime("time", std::span(moving).first(1));
    const auto rate = std::ranges::find(equations.variables, moving[0], &TypedVariable::rateOf);
    if (rate != equations.variables.end()) {
        addPlane("plane", moving[0], static_cast<std::size_t>(rate - equations.variables.begin()));
    } else if (moving.size() > 1) {
        addPlane("plane", moving[0], moving[1]);
    }
    if (moving.size() > 2) {
        description.charts.push_back(
            pathChart("space", Text::tr("State space"),
                      {channels[moving[0]].id, channels[moving[1]].id, channels[moving[2]].id}, 4 * span));
    }
    if (moving.size() > 1) {
        moving.resize(std::min<std::size_t>(moving.size(), 6));
        addAgainstTime("all", moving);
    }
    if (!equations.drawings.empty()) {
        ChartSpec paths{
            .id = "paths", .title = Text::tr("Paths").str(), .equalAspect = true, .span = 2 * span};
        for (const Tracer& tracer :
             std::span(description.tracers).last(std::min<std::size_t>(description.tracers.size(), 6))) {
            paths.series.push_back(tracer.channels);
        }
        description.charts.push_back(std::move(paths));
    }
    for (ChartSpec& chart : description.charts) {
        chart.stroke = equations.isMap ? Stroke::Dots : Stroke::Lines;
    }
}

} // namespace

UsualMotion::UsualMotion(const ObservedEquations& equations, const PilotRun& pilot) : pace(pilot.pace()) {
    while (extents.size() < equations.variables.size()) {
        extents.push_back(pilot.extentOf(pilot.channel(extents.size())));
    }
}

Description typedDescription(const ObservedEquations& equations, const TypedScene& scene,
                             const UsualMotion& motion) {
    Description description{.groups = {parameterKeys(equations), startKeys(equations, motion)},
                            .channels = equations.channels,
                            .timeUnit = equations.timeUnit,
                            .lengthUnit = Unit::None};
    std::erase_if(description.groups, [](const KeyGroup& group) { return group.keys.empty(); });
    scene.describe(description, motion.pace);
    setPace(description, equations, motion.pace);
    description.stateSize = stateSizeOf(motion.extents);

    const double span = equations.isMap ? 100 : roundStep(18 * motion.pace.period);
    addCharts(description, equations, span);
    description.view.charts = {description.chart("time")};
    // A plane of two variables is in the scene already.
    if (equations.movingVariables().size() > (equations.drawings.empty() ? 2 : 1)) {
        description.view.charts.push_back(description.chart("plane"));
    }
    if (equations.mechanics) {
        describeLedger(description, span);
        for (Channel& channel : std::span(description.channels).subspan(equations.channels.size())) {
            channel.unit = equations.timeUnit == Unit::Second ? Unit::Joule : Unit::None;
        }
        description.view.charts.push_back(description.chart("energy"));
    }
    return description;
}

} // namespace chaoslab
