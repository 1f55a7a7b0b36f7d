#include "core/model/study_aids.hpp"
#include "core/solvers/noise.hpp"
#include "core/studies/dimension/correlation_sum.hpp"
#include "core/studies/series/series_job.hpp"
#include "core/studies/series/series_settings.hpp"
#include "core/studies/watched_channel.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

constexpr double usualEmbedding = 8;

/// Every pair of points is measured, so the work grows with the square of these.
constexpr std::size_t pointsInAPreview = 2000, mostEmbeddedPoints = 12'000;

Key embeddingKey() {
    return {.id = "embedding", .kind = KeyKind::Whole, .limits = {1, 20}};
}

Key delayKey(const Description& description) {
    return {.id = "delay", .unit = description.timeUnit, .limits = positive};
}

using DimensionEstimates = std::vector<std::optional<DimensionEstimate>>;

/// Whether its first and its last third are too unlike to come from one attractor.
bool isStillChanging(std::span<const double> values) {
    const std::span early = values.first(values.size() / 3), late = values.last(early.size());
    const double one = standardDeviationOf(early), other = standardDeviationOf(late);
    return std::max(one, other) > 1.5 * std::min(one, other) ||
           std::abs(meanOf(early) - meanOf(late)) > std::max(one, other);
}

class DimensionJob : public SeriesJob {
public:
    DimensionJob(const System& system, const Study& study)
        : SeriesJob(system, study, std::get<DimensionStudy>(study.what).channel),
          delay_(std::get<DimensionStudy>(study.what).delay),
          embedding_(static_cast<std::size_t>(
              std::get<DimensionStudy>(study.what).embedding.value_or(usualEmbedding))) {
        publish(outcomeOf(DimensionEstimates(embedding_)));
    }

    [[nodiscard]] std::vector<StudyColumn> columns() const final {
        return {{"embedding"}, {"dimension"}, {"uncertainty"}};
    }

private:
    /// The table and the curves.
    [[nodiscard]] Outcome outcomeOf(const DimensionEstimates& estimates) const {
        Outcome outcome;
        StudyTrace curve{Text::tr("Estimate").str(), {}, true, TraceStyle::Marked};
        double highest = 1;
        for (std::size_t i = 0; i < embedding_; ++i) {
            const auto [value, uncertainty, radii] =
                estimates[i].value_or(DimensionEstimate{missing, missing});
            curve.points.push_back({static_cast<double>(i + 1), value});
            curve.uncertainties.push_back(uncertainty);
            outcome.cells.insert(outcome.cells.end(), {static_cast<double>(i + 1), value, uncertainty});
            highest = std::fmax(highest, value + uncertainty);
        }
        const double end = static_cast<double>(embedding_) + 0.5;
        outcome.plot = {
            .x = {Text::tr("Embedding dimension").str(), Unit::None, {0, end}},
            .y = {Text::tr("Correlation dimension").str(), Unit::None, {-0.05 * highest, 1.25 * highest}},
            .traces = {std::move(curve),
                       {Text::tr("Pure noise").str(), {{0, 0}, {end, end}}, true, TraceStyle::Guide}}};
        return outcome;
    }

    void addVerdict(Outcome& outcome, const DimensionEstimates& estimates, std::size_t points) const {
        const std::optional<DimensionPlateau> plateau = plateauOf(estimates);
        if (!plateau) {
            warn(outcome.warnings, whyNoPlateau(estimates));
            return;
        }
        const auto& [value, uncertainty, radii] = plateau->estimate;
        const double end = outcome.plot.x.range.high;
        outcome.plot.traces.push_back(
            {Text::tr("Plateau").str(), {{0, value}, {end, value}}, true, TraceStyle::Guide});
        outcome.plot.findings = {
            {Text::tr("Correlation dimension %1 ± %2")
                 .arg(fixedNumber(value, 2), fixedNumber(std::max(uncertainty, 0.01), 2))
                 .str(),
             Text::tr("From the embedding dimensions %1 to %2. A point has the dimension 0, a cycle 1 and a "
                      "torus 2. That of a strange attractor is seldom whole.")
                 .arg(std::to_string(plateau->first), std::to_string(plateau->last))},
            {Text::tr("Radii from %1 to %2").arg(valueText(radii.low), valueText(radii.high)).str(),
             Text::tr(
                 "The scaling range: here the number of close pairs is most nearly a power of the radius.")}};
        if (value < 0.5 && !movesInTicks()) {
            warn(outcome.warnings,
                 Text::tr("a flow that moves has a dimension of at least 1, so this one rests "
                          "for a time, or its rows keep step with a cycle"));
        }
        // The bound of Eckmann and Ruelle.
        if (value > 2 * std::log10(static_cast<double>(points))) {
            warn(outcome.warnings, Text::tr("the series is too short to show so high a dimension"));
        }
    }

    [[nodiscard]] Text whyNoPlateau(const DimensionEstimates& estimates) const {
        if (std::ranges::all_of(estimates, std::logical_not())) {
            return Text::tr(
                "the series is too short for a dimension: it seldom returns near its earlier values");
        }
        if (embedding_ < 5 && estimates.back()) {
            return Text::tr(
                "so few embedding dimensions show no plateau, and only a plateau is the dimension "
                "of the motion; raise the embedding");
        }
        return Text::tr(
            "the estimates reach no plateau, so none is the dimension of the motion: the series is "
            "too short or too noisy, or has too high a dimension");
    }

    TimeSeries sampleEvenly(Task& task) {
        const auto plan = [this](double longest) {
            const double duration = study().duration;
            const double interval =
                movesInTicks() ? longest : std::max(longest, duration / mostSeriesSamples);
            return Sampling{static_cast<std::size_t>(std::max(1.0, std::round(duration / interval))),
                            interval};
        };
        return sample(task, plan, samplingShare);
    }

    /// An angle that winds up never returns to a value, although the motion does.
    bool takeSineIfWinding(std::vector<double>& values) const {
        const double turn = fullTurn(channel().unit).value_or(infinity);
        if (!(extentOf(values).length() > turn)) {
            return false;
        }
        std::ranges::for_each(
            values, [turn](double& value) { value = std::sin(2 * pi * value / turn) * turn / (2 * pi); });
        return true;
    }

    void publishRest() {
        Outcome outcome = outcomeOf(DimensionEstimates(embedding_, DimensionEstimate()));
        warn(outcome.warnings, Text::tr("%1 is at rest in this time").arg(channel().id));
        publish(std::move(outcome));
    }

    void perform(Task& task) final {
        TimeSeries series = sampleEvenly(task);
        const bool winds = takeSineIfWinding(series.values);
        const double spread = standardDeviationOf(series.values), level = std::abs(meanOf(series.values));
        // Below this, distances are made by the solver's error or by the steps in which a sensor reads.
        const double resolution = study().data ? resolutionOf(series.values) : 0;
        const double blur = study().data ? 1e-12 * level : 100 * noiseAround(level, description().stateSize);
        if (spread <= blur) {
            publishRest();
            return;
        }
        if (isStillChanging(series.values)) {
            note(Text::tr(
                     "%1 moves otherwise at the end of this time than at its start. A dimension is that of "
                     "a motion that has settled, so let a longer transient pass")
                     .arg(channel().id));
        }
        const double smallestRadius = resolution < spread / 2 ? std::max(4 * resolution, blur) : blur;

        const auto naturalLag = static_cast<double>(decorrelationLag(series.values));
        const bool smooth = !movesInTicks() && (!study().data || naturalLag > 1);
        double lag = delay_ ? *delay_ / series.interval : naturalLag;
        if (const double whole = std::max(1.0, std::round(lag));
            !smooth && std::abs(std::exchange(lag, whole) - whole) > 0.01) {
            note(Text::tr("the delay is rounded to %1, a whole number of steps")
                     .arg(timeText(lag * series.interval)));
        }
        const double theilerWindow =
            std::max(10 * naturalLag, static_cast<double>(embedding_) * lag) * series.interval;

        for (const std::size_t most : {pointsInAPreview, mostEmbeddedPoints}) {
            const DelayEmbedding points = embedByDelays(series, lag, embedding_, smooth, most);
            const auto advance = [&](double share) {
                task.cancellation.check();
                task.advance(most == pointsInAPreview ? samplingShare
                                                      : std::lerp(samplingShare + 0.02, 0.99, share));
            };
            const DimensionEstimates estimates =
                transformed(correlationSums(points, 2 * spread, theilerWindow, advance),
                            [=](const CorrelationSum& sum) { return dimensionOf(sum, smallestRadius); });
            Outcome outcome = outcomeOf(estimates);
            addVerdict(outcome, estimates, points.times.size());
            outcome.plot.findings.push_back(
                {Text::tr("Delay %1").arg(timeText(lag * series.interval)).str(),
                 Text::tr("The time between the coordinates of a point. Of the %1 points, those within %2 of "
                          "each other make no pair.")
                     .arg(std::to_string(points.times.size()), timeText(theilerWindow))});
            if (winds) {
                outcome.plot.findings.push_back(
                    {Text::tr("Of the angle's sine").str(),
                     Text::tr("This angle winds up, and so never repeats itself."), true});
            }
            publish(std::move(outcome));
        }
    }

    static constexpr double samplingShare = 0.4;

    std::optional<double> delay_;
    std::size_t embedding_;
};

void checkDimension(const System& system, const Study& study) {
    const auto& what = std::get<DimensionStudy>(study.what);
    if (what.embedding) {
        embeddingKey().check(*what.embedding);
    }
    if (what.delay) {
        delayKey(system.describe(study.values)).check(*what.delay);
        if (*what.delay * (what.embedding.value_or(usualEmbedding) - 1) >= study.duration) {
            throw InputError(Text::tr("the delays of one point add up to more than the duration; shorten the "
                                      "delay, or lower the embedding"));
        }
    }
    checkSeries(system, study, what.channel, 16);
    checkSeriesLength(system, study);
}

Study plainDimension(const System& system, const Description& description, const Values& values) {
    const auto [channel, transient, duration] = longSeriesOf(system, description, values);
    // Even the last of an approach to the attractor would blur it.
    const auto& isLossless = system.studyAids->isLossless;
    return {DimensionStudy{channel},
            isLossless && isLossless(values) ? transient : std::max(transient, duration / 5), duration};
}

Text dimensionTitle(const Description& description, const Study& study) {
    return seriesTitle(Text::tr("Dimension from %1"), description, study,
                       std::get<DimensionStudy>(study.what).channel);
}

std::vector<StudyField> dimensionFields(StudyDraft draft) {
    auto& what = std::get<DimensionStudy>(draft.study.what);
    return {
        seriesField(draft, what.channel, Text::tr("Dimension from")),
        {.id = "delay",
         .syntax = "TIME",
         .help = Text::tr("The time between the coordinates of a point (default: one that suits the series)"),
         .settings = {{.id = "delay",
                       .value = NumberValue{&what.delay, delayKey(draft.description)},
                       .label = Text::tr("Delay"),
                       .whenEmpty = Text::tr("Automatic"),
                       .behindMore = true}}},
        {.id = "embedding",
         .syntax = "M",
         .help = Text::tr("The highest embedding dimension; each from 1 up has a row"),
         .settings = {{.id = "embedding",
                       .value = NumberValue{&what.embedding, embeddingKey()},
                       .label = Text::tr("Embedding"),
                       .beside = true,
                       .whenEmpty = Text::verbatim(exactNumber(usualEmbedding)),
                       .behindMore = true}},
         .standard = exactNumber(usualEmbedding)}};
}

} // namespace

const StudyDescriptor& DimensionStudy::descriptor() {
    static const StudyDescriptor kind{
        .id = "dimension",
        .name = Text::tr("Correlation dimension"),
        .summary = Text::tr("Estimates the correlation dimension of the motion from one channel."),
        .question = Text::tr("How many dimensions does the motion fill?"),
        .manualPage = "series.md#the-correlation-dimension",
        .examples = {"SYSTEM --channel CHANNEL1",
                     "PRESET --channel CHANNEL2 --embedding 10 -o dimension.pdf"},
        .plain = plainDimension,
        .start = launchRequested<DimensionJob>,
        .title = dimensionTitle,
        .fields = dimensionFields,
        .check = checkDimension,
        .longestDuration = longestSeries,
        .plotsOneRun = true,
        .takesData = true,
    };
    return kind;
}

} // namespace chaoslab
