#include "core/figures/figure_subject.hpp"

#include "core/figures/theory.hpp"
#include "core/model/system.hpp"
#include "core/run/handout.hpp"
#include "core/studies/study_settings.hpp"

namespace chaoslab {
namespace {

Values numbersAmong(const Values& values, const Description& description) {
    Values numbers;
    for (const Key* key : description.keys()) {
        if (const auto value = values.find(key->id);
            value && (key->kind == KeyKind::Real || key->kind == KeyKind::Whole)) {
            numbers.set(key->id, *value);
        }
    }
    return numbers;
}

/// Channels of different units have none in common, and those of different ids have no name in a formula.
AxisQuantity quantityAlong(const ChartSpec& chart, std::string Series::*axis,
                           const Description& description) {
    std::vector<Channel> channels;
    std::vector<std::string> symbols;
    for (const Series& series : chart.series) {
        const auto index = description.findChannel(series.*axis);
        const Channel channel = index ? description.channels[*index] : description.timeChannel();
        if (std::ranges::count(channels, channel.id, &Channel::id) == 0) {
            channels.push_back(channel);
            symbols.push_back((chart.residuals && index ? "Δ" : "") + channel.symbol);
        }
    }
    const bool alike =
        std::ranges::count(channels, channels.front().unit, &Channel::unit) == std::ssize(channels);
    return {channels.size() == 1 ? channels.front().id : "", joined(symbols, ", "),
            alike ? channels.front().unit : Unit::None};
}

AxisQuantity quantityAlong(const StudyAxis& axis) {
    return {axis.id, axis.name, axis.unit, axis.logarithmic, axis.categories.empty()};
}

} // namespace

FigureSubject FigureSubject::ofScene(const Description& description) {
    return {.flat = !description.spatial,
            .axes = {{"", "x", description.lengthUnit}, {"", "y", description.lengthUnit}}};
}

FigureSubject FigureSubject::of(const ChartSpec& chart, const Description& description,
                                const Handout& handout, const Values& present) {
    FigureSubject subject{.kind = Kind::Chart,
                          .flat = !chart.spatial(),
                          .sliders = numbersAmong(withoutHidden(handout, present), description),
                          .hiddenKeys = handout.hidden};
    if (!chart.series.empty()) {
        subject.axes = {quantityAlong(chart, &Series::x, description),
                        quantityAlong(chart, &Series::y, description)};
        if (chart.spatial()) {
            subject.axes.push_back(quantityAlong(chart, &Series::z, description));
        }
        subject.axes.back().logarithmic = chart.logarithmic;
    }
    return subject;
}

FigureSubject FigureSubject::of(const Study& study, const StudyPlot& plot, const Description& description,
                                const Values& present, AngleUnit angles) {
    FigureSubject subject{.kind = Kind::Study,
                          .sliders = numbersAmong(present, description),
                          .plots = std::max<std::size_t>(plot.panels.size(), 1),
                          .each = study.each};
    const StudyPlot& first = plot.panels.empty() ? plot : plot.panels.front();
    if (!first.x.name.empty()) {
        subject.axes = {quantityAlong(first.x), quantityAlong(first.y)};
        if (first.map) {
            subject.axes.push_back(quantityAlong(first.map->colour));
        }
    }
    for (const auto& [id, value] : subject.sliders) {
        const Key& key = description.key(id);
        if (id != study.each.key && isVaried(study, id)) {
            subject.variedKeys.push_back(id);
        } else if (id != study.each.key && study.values.find(id) != value) {
            subject.otherThanStudied.emplace_back(id, (key.symbol.empty() ? key.label.str() : key.symbol) +
                                                          " = " + key.shownText(value, angles));
        }
    }
    return subject;
}

void checkAxis(const AxisSpec& axis, const AxisQuantity& quantity) {
    if (!quantity.numeric &&
        (axis.range || axis.logarithmic == true || axis.ticks != TickChoice::Automatic)) {
        throw InputError(Text::tr("%1 has names and not numbers, so it takes no range, log scale or ticks")
                             .arg(quantity.name));
    }
    const bool logarithmic = axis.logarithmic.value_or(quantity.logarithmic);
    if (logarithmic && axis.ticks == TickChoice::Pi) {
        throw InputError(Text::tr("a log scale cannot have ticks in multiples of π"));
    }
    if (!axis.range) {
        return;
    }
    const auto [low, high] = *axis.range;
    if (!(low < high)) {
        throw InputError(Text::tr("a range must end above its beginning"));
    }
    if (logarithmic && low <= 0) {
        throw InputError(
            Text::tr("%1 is on a log scale, so its range must begin above 0").arg(quantity.name));
    }
    const double size = std::max(std::abs(low), std::abs(high));
    if (size > StudyRegion::bounds.high || size < 1 / StudyRegion::bounds.high || high - low < 1e-12 * size) {
        throw InputError(Text::tr("a range must lie within ±1e100, and its ends must differ within their "
                                  "first 12 digits and by more than 1e-100"));
    }
}

void checkFigure(const FigureSpec& figure, const FigureSubject& subject) {
    if (std::max({figure.theory.size(), figure.notes.size(), figure.legendNames.size()}) > mostFigureMarks) {
        throw InputError(Text::tr("a figure has at most %1 each of lines, notes and names in its legend")
                             .arg(double{mostFigureMarks}));
    }
    const bool isScene = subject.kind == FigureSubject::Kind::Scene;
    if (isScene && (figure.axes != FigureSpec().axes || !figure.theory.empty())) {
        throw InputError(Text::tr("a scene has no axes, so it takes no labels, ranges, curves or lines"));
    }
    if (!subject.flat && !(figure.theory.empty() && figure.notes.empty())) {
        throw InputError(Text::tr("curves, lines and notes need a flat figure, and this one is in 3-D"));
    }
    if (subject.axes.empty()) {
        return;
    }
    if (subject.axes.size() == 2 && figure.axes[2] != AxisSpec()) {
        throw InputError(Text::tr("only a map or a 3-D chart has a third axis"));
    }
    for (std::size_t i = 0; i < subject.axes.size(); ++i) {
        checkAxis(figure.axes[i], subject.axes[i]);
    }
    for (const TheoryLine& line : figure.theory) {
        readingFrom(inQuotes(line.formula), [&] { return Theory(line, subject); });
    }
}

} // namespace chaoslab
