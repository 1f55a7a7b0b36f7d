#include "ui/charts/drawing/chart_content.hpp"

#include "core/text/lists.hpp"
#include "ui/plot/palette.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

constexpr std::array seriesAxes{&Series::x, &Series::y, &Series::z};

/// A range that reaches well beyond half a turn asks for the angle as it is.
bool suitsWrapping(std::optional<Range> range, Unit unit) {
    return !range || std::max(-range->low, range->high) < 0.7 * fullTurn(unit).value_or(0);
}

std::optional<Curve> curveOf(const Series& series, const ChartSpec& spec, const Track& track,
                             AngleUnit angles) {
    Curve curve{.track = &track};
    const std::size_t upright = spec.spatial() ? 2 : 1;
    for (std::size_t axis = 0; axis <= upright; ++axis) {
        const std::string& id = series.*seriesAxes[axis];
        const std::optional<Channel> channel = chartChannel(track.description, id);
        if (!channel) {
            return std::nullopt;
        }
        const AxisSpec& chosen = spec.figure.axes[axis];
        Scale scale = Scale::of(channel->unit, angles, spec.isLogarithmic(axis), chosen.ticks);
        if (spec.wrapAngles && !scale.logarithmic && suitsWrapping(chosen.range, channel->unit)) {
            scale.turn = fullTurn(scale.unit).value_or(0);
        }
        curve.readings[axis] = {
            scale, id == timeId ? CoordinateReader::Source::Time : CoordinateReader::Source::Channel,
            track.description.findChannel(id).value_or(0)};
        curve.symbols[axis] = toQString((spec.residuals && axis == upright ? "Δ" : "") + channel->symbol);
    }
    return curve;
}

/// A companion's channel may have the name of one of the main run's, and yet measure something else.
bool hasUnitsOf(const Curve& curve, std::span<const Curve> own) {
    return std::ranges::any_of(own, [&](const Curve& each) {
        return std::ranges::equal(each.readings, curve.readings, {}, &CoordinateReader::unit,
                                  &CoordinateReader::unit);
    });
}

/// The separation adds up variables that each have a unit of their own: "rad, rad/s".
QString unitsOfSeparation(const Description& description) {
    QStringList units;
    for (const std::size_t channel : description.stateChannels()) {
        units << toQString(std::string(symbolOf(description.channels[channel].unit)));
    }
    units.removeDuplicates();
    units.removeAll({});
    return units.join(", ");
}

/// That of the uppermost channel, since time has no colour of its own.
Ink inkOfSeries(const Series& series, const Description& description) {
    for (const std::string* id : {&series.z, &series.y, &series.x}) {
        if (const auto channel = description.findChannel(*id)) {
            return description.channels[*channel].ink;
        }
    }
    return Ink::First;
}

bool coloursClash(const QColor& a, const QColor& b) {
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) + std::abs(a.blue() - b.blue()) < 60;
}

/// Every series that can have its own ink gets it, before the others choose among what is left.
std::vector<QColor> distinctColours(const std::vector<Ink>& inks, std::size_t runs, const Theme& theme) {
    using enum Ink;
    std::vector<QColor> taken;
    for (std::size_t ghost = 1; ghost < runs; ++ghost) {
        taken.push_back(theme.ghost(ghost));
    }
    const auto claim = [&](Ink ink, QColor& colour) {
        const auto clashes = [&](const QColor& other) { return coloursClash(theme[ink], other); };
        if (!colour.isValid() && std::ranges::none_of(taken, clashes)) {
            colour = taken.emplace_back(theme[ink]);
        }
    };
    std::vector<QColor> colours(inks.size());
    for (std::size_t i = 0; i < inks.size(); ++i) {
        claim(inks[i], colours[i]);
    }
    for (QColor& colour : colours) {
        for (const Ink spare : {First, Second, Third, Fourth, Fifth, Sixth, Water, Heat, Work, Strong}) {
            claim(spare, colour);
        }
    }
    if (!std::ranges::all_of(colours, &QColor::isValid)) {
        for (std::size_t i = 0; i < colours.size(); ++i) {
            colours[i] = alongRamp(theme.spectrum, double(i) / double(colours.size() - 1));
        }
    }
    return colours;
}

Axis axisOf(std::span<const Curve> curves, std::size_t index, bool residuals) {
    const CoordinateReader& first = curves.front().readings[index];
    const bool magnitudes = first.logarithmic && first.source != CoordinateReader::Source::Time;
    QStringList symbols;
    QStringList symbolsWithUnits;
    bool mixed = false;
    for (const Curve& curve : curves) {
        const QString symbol = magnitudes ? '|' + curve.symbols[index] + '|' : curve.symbols[index];
        symbols << symbol;
        symbolsWithUnits << nameWithUnit(symbol, curve.readings[index].unit);
        mixed = mixed || curve.readings[index].unit != first.unit;
    }
    symbols.removeDuplicates();
    symbolsWithUnits.removeDuplicates();

    if (mixed) {
        return {{.logarithmic = first.logarithmic},
                {},
                symbolsWithUnits.join(", "),
                ChartContent::tr("mixed units"),
                true};
    }
    Axis axis{Scale(first)};
    axis.magnitudes = magnitudes;
    axis.title = axis.shortTitle = nameWithUnit(symbols.join(", "), first.unit);
    const Description& description = curves.front().track->description;
    if (symbols.size() == 1 && first.source == CoordinateReader::Source::Channel &&
        description.channels[first.channel].id == separationId) {
        const QString units = unitsOfSeparation(description), &symbol = curves.front().symbols[index];
        axis.title = axis.shortTitle = units.isEmpty() ? symbol : symbol + " (" + units + ')';
    }
    // Several channels go by what they measure, unless that would not tell this axis from the next.
    const bool againstTime = curves.front().readings[0].source == CoordinateReader::Source::Time &&
                             curves.front().readings[2].source == CoordinateReader::Source::Nothing;
    if (symbols.size() > 3 || (symbols.size() > 1 && againstTime && first.unit != Unit::None)) {
        const QString quantity = toQString(residuals ? Text::tr("residual") : quantityOf(first.unit));
        axis.title = nameWithUnit(magnitudes ? '|' + quantity + '|' : quantity, first.unit);
    }
    return axis;
}

} // namespace

ChartContent::ChartContent(const ChartSpec& spec, const Recording& recording, const Appearance& appearance)
    : residuals(spec.residuals) {
    const Description& description = recording.main().description;
    const std::vector<const Track*> tracks = chartedTracks(recording);
    std::vector<Curve> own;
    std::vector<Ink> inks;
    for (const Series& each : spec.series) {
        if (auto curve = curveOf(each, spec, recording.main(), appearance.angles)) {
            own.push_back(std::move(*curve));
            inks.push_back(inkOfSeries(each, description));
            series.push_back({seriesName(each, description)});
        }
    }
    if (own.empty()) {
        return;
    }
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        axes[axis] = axisOf(own, axis, residuals);
        axes[axis].takeLabel(spec.figure.axes[axis], appearance.onPaper);
    }
    const std::vector<QColor> colours = distinctColours(inks, tracks.size(), appearance.theme);
    for (std::size_t i = 0; i < own.size(); ++i) {
        own[i].colour = series[i].colour =
            spec.portrait && own.size() == 1 ? runColourInPortrait(appearance.theme) : colours[i];
        if (appearance.theme.monochrome) {
            own[i].colour = series[i].colour = traceColour(i, appearance.theme);
            own[i].pattern = series[i].pattern = residuals ? Pattern::ofPoints(i) : Pattern::ofCurve(i);
        }
        series[i].dashes =
            appearance.onPaper && !residuals && spec.stroke == Stroke::Lines ? Qt::SolidLine : Qt::NoPen;
        if (spec.hasTimeAcross() && axes[1].mixedUnits) {
            series[i].label = nameWithUnit(series[i].label, own[i].readings[1].unit);
        }
        if (auto points = MeasuredPoints::of(own[i], recording.scenario().measurement.get(), residuals)) {
            measured.push_back(std::move(*points));
        }
    }
    for (std::size_t run = 1; run < tracks.size() && !residuals; ++run) {
        for (const Series& each : spec.series) {
            const auto place =
                static_cast<double>(&each - spec.series.data()) / static_cast<double>(spec.series.size());
            if (auto curve = curveOf(each, spec, *tracks[run], appearance.angles);
                curve && hasUnitsOf(*curve, own)) {
                curve->run = run;
                curve->colour =
                    blend(appearance.theme.ghost(run), appearance.theme[Ink::Strong], 0.9 * place);
                if (appearance.theme.monochrome) {
                    curve->colour = traceColour(own.size() + curves.size(), appearance.theme);
                    curve->pattern = Pattern::ofCurve(own.size() + curves.size());
                }
                curves.push_back(std::move(*curve));
            }
        }
    }
    curves.insert(curves.end(), own.begin(), own.end());
}

std::vector<const Track*> chartedTracks(const Recording& recording) {
    std::vector<const Track*> tracks =
        transformed(recording.tracks(), [](const Track& track) { return &track; });
    if (recording.beside() && recording.scenario().beside->rate == 1) {
        tracks.push_back(&recording.beside()->main());
    }
    return tracks;
}

std::vector<std::string> chartedNames(const Recording& recording, AngleUnit angles) {
    std::vector<std::string> names = runNames(recording.scenario(), recording.time(), angles);
    if (chartedTracks(recording).size() > names.size()) {
        const auto [main, companion] = sceneNames(recording.scenario(), recording.time(), angles);
        names.front() = names.size() == 1 ? main : names.front();
        names.push_back(companion);
    }
    return names;
}

std::optional<Channel> chartChannel(const Description& description, const std::string& id) {
    if (id == timeId) {
        return description.timeChannel();
    }
    const auto index = description.findChannel(id);
    return index ? std::optional(description.channels[*index]) : std::nullopt;
}

QString channelSymbol(const Description& description, const std::string& id) {
    const auto channel = chartChannel(description, id);
    return toQString(channel ? channel->symbol : id);
}

QString seriesName(const Series& series, const Description& description) {
    const auto symbol = [&](const std::string& id) { return channelSymbol(description, id); };
    if (!series.z.empty()) {
        return QStringLiteral("(%1, %2, %3)").arg(symbol(series.x), symbol(series.y), symbol(series.z));
    }
    return series.x == timeId ? symbol(series.y)
                              : QStringLiteral("(%1, %2)").arg(symbol(series.x), symbol(series.y));
}

} // namespace chaoslab::ui
