#include "core/solvers/noise.hpp"
#include "core/studies/histogram/bins.hpp"
#include "core/studies/histogram/sign_changes.hpp"
#include "core/studies/series/series_job.hpp"
#include "core/studies/series/series_settings.hpp"
#include "core/studies/watched_channel.hpp"

#include <bit>

namespace chaoslab {
namespace {

Key binCountKey() {
    return {.id = "bins", .kind = KeyKind::Whole, .limits = {1, 10'000}};
}

class HistogramJob : public SeriesJob {
public:
    HistogramJob(const System& system, const Study& study)
        : SeriesJob(system, study, std::get<HistogramStudy>(study.what).channel),
          what_(std::get<HistogramStudy>(study.what)) {
        publish({emptyPlot()});
    }

    [[nodiscard]] std::vector<StudyColumn> columns() const final {
        return {{"from", unit()}, {"to", unit()}, {"count"}};
    }

private:
    [[nodiscard]] Unit unit() const { return what_.intervals ? description().timeUnit : channel().unit; }

    [[nodiscard]] StudyPlot emptyPlot() const {
        const StudyAxis waits{Text::tr("Time between changes of sign").str(), unit(), {0, 1}};
        return {.x = what_.intervals ? waits : axisAround(channel(), {}),
                .y = {Text::tr("Count").str(), Unit::None, {0, 1}}};
    }

    [[nodiscard]] std::vector<Readout> findingsOf(std::span<const double> values, double blur) const {
        const auto shown = [&](double value) {
            value = std::abs(value) > blur ? value : 0;
            const Unit degrees = shownUnit(unit(), AngleUnit::Degrees);
            const std::string also =
                withUnit(roundedNumber(shownValue(value, unit(), AngleUnit::Degrees), 4), degrees);
            return withUnit(roundedNumber(value, 4), unit()) + (degrees == unit() ? "" : " (" + also + ')');
        };
        const Text count = what_.intervals ? Text::tr("%1 intervals") : Text::tr("%1 samples");
        return {{count.arg(std::to_string(values.size())).str()},
                {Text::tr("Mean %1").arg(shown(meanOf(values))).str()},
                {Text::tr("Standard deviation %1").arg(shown(standardDeviationOf(values))).str()}};
    }

    /// `values` are samples of the channel, or the intervals.
    void publishCounts(std::vector<double> values) {
        Outcome outcome{emptyPlot()};
        if (values.empty()) {
            warn(outcome.warnings, Text::tr("%1 does not change its sign twice in this time, so there is no "
                                            "interval to count")
                                       .arg(channel().id));
            publish(std::move(outcome));
            return;
        }
        const Range unwrapped = extentOf(values);
        std::ranges::transform(values, values.begin(),
                               [this](double value) { return plotted(value, unit()); });
        const Range extent = extentOf(values);
        // What differs only by the solver's error, or by the rounding of times, is one value.
        const double blur = what_.intervals ? 1e-6 * extent.high
                            : study().data  ? 1e-12 * std::abs(extent.middle())
                                            : 100 * noiseAround(extent.middle(), description().stateSize);
        const Bins bins =
            binsOf(values, what_.bins ? std::optional<std::size_t>(*what_.bins) : std::nullopt, blur);

        StudyTrace bars{.joined = true, .style = TraceStyle::Bars};
        for (std::size_t i = 0; i < bins.counts.size(); ++i) {
            bars.points.push_back({bins.edges[i], bins.counts[i]});
            outcome.cells.insert(outcome.cells.end(), {bins.edges[i], bins.edges[i + 1], bins.counts[i]});
        }
        bars.points.push_back({bins.edges.back(), 0});
        StudyPlot& plot = outcome.plot;
        const double margin = 0.02 * (bins.edges.back() - bins.edges.front());
        plot.x.range = {bins.edges.front() - margin, bins.edges.back() + margin};
        plot.y.range = {0, 1.08 * std::ranges::max(bins.counts)};
        plot.traces = {std::move(bars)};
        plot.findings = findingsOf(values, blur);
        if (extent != unwrapped) {
            plot.findings.push_back({Text::tr("Whole turns removed").str(),
                                     Text::tr("Each angle is brought within half a turn of 0."), true});
        }
        if (!what_.intervals && extent.length() <= blur) {
            warn(outcome.warnings, Text::tr("%1 is at rest in this time").arg(channel().id));
        }
        publish(std::move(outcome));
    }

    std::vector<double> simulatedValues(Task& task) {
        const auto plan = [this](double longest) {
            const double duration = study().duration;
            if (movesInTicks()) {
                return Sampling{static_cast<std::size_t>(std::max(1.0, std::round(duration / longest))),
                                longest};
            }
            // An irrational step never falls in with a drive, which would show the same few values for ever.
            const double interval =
                std::numbers::sqrt2 * std::clamp(longest / 2, duration / mostSeriesSamples, duration / 2000);
            return Sampling{static_cast<std::size_t>(std::ceil(duration / interval)), interval};
        };
        return sample(task, plan, 0.99, [this](const TimeSeries& part) { publishCounts(part.values); })
            .values;
    }

    std::vector<double> simulatedIntervals(Task& task) {
        const auto trajectory = startModel();
        std::vector<double> intervals;
        std::optional<double> last;
        forEachSignChange(*trajectory, watchOf(task), [&](double time) {
            if (const std::optional<double> before = std::exchange(last, time)) {
                intervals.push_back(time - *before);
            }
            if (std::has_single_bit(intervals.size())) {
                publishCounts(intervals);
            }
        });
        noteStiffness(trajectory->stiffSince());
        return intervals;
    }

    std::vector<double> measuredValues() {
        const MeasuredRecord record = readMeasurement();
        if (!record.isEven()) {
            note(Text::tr("the rows are unevenly spaced or some are missing, and each counts once"));
        }
        return {record.values().begin(), record.values().end()};
    }

    /// None reaches across a gap, in which the sign may have changed unseen.
    std::vector<double> measuredIntervals() {
        const MeasuredRecord record = readMeasurementForEvents();
        std::vector<double> intervals;
        std::size_t ignored = 0;
        for (const MeasuredStretch& stretch : record.stretches()) {
            const std::vector<double> changes =
                signChangesIn(stretch, channel().unit, record.noiseReach(), movesInTicks());
            ignored += signChangesIn(stretch, channel().unit, 0, movesInTicks()).size() - changes.size();
            for (std::size_t i = 1; i < changes.size(); ++i) {
                intervals.push_back(changes[i] - changes[i - 1]);
            }
        }
        if (ignored > 0) {
            note(Text::tr("changes of sign that stay within the noise of ±%1 are not counted: %2 in all")
                     .arg(valueText(record.noiseReach()), std::to_string(ignored)));
        }
        return intervals;
    }

    void perform(Task& task) final {
        if (what_.intervals) {
            publishCounts(study().data ? measuredIntervals() : simulatedIntervals(task));
        } else {
            publishCounts(study().data ? measuredValues() : simulatedValues(task));
        }
    }

    HistogramStudy what_;
};

void checkHistogram(const System& system, const Study& study) {
    const auto& what = std::get<HistogramStudy>(study.what);
    if (what.bins) {
        binCountKey().check(*what.bins);
    }
    checkSeries(system, study, what.channel, 2);
    if (system.methods.empty()) { // every tick is kept, where a flow's samples move further apart
        checkSeriesLength(system, study);
    }
}

Study plainHistogram(const System& system, const Description& description, const Values& values) {
    const auto [channel, transient, duration] = longSeriesOf(system, description, values);
    return {HistogramStudy{channel}, transient, duration};
}

Text histogramTitle(const Description& description, const Study& study) {
    const auto& what = std::get<HistogramStudy>(study.what);
    return seriesTitle(what.intervals ? Text::tr("Times between changes of sign of %1")
                                      : Text::tr("Histogram of %1"),
                       description, study, what.channel);
}

std::vector<StudyField> histogramFields(StudyDraft draft) {
    auto& what = std::get<HistogramStudy>(draft.study.what);
    const auto countValuesUnlessAsked = [&what](const FlagReading& reading) {
        what.intervals = what.intervals && (reading.modelIsSaved || reading.given("intervals"));
    };
    return {
        seriesField(draft, what.channel, Text::tr("Histogram of")),
        {.id = "bins",
         .syntax = "N",
         .help = Text::tr("How many bins, from the least value to the greatest (default: a number that "
                          "suits the values)"),
         .settings = {{.id = "bins",
                       .value = NumberValue{&what.bins, binCountKey()},
                       .label = Text::tr("Bins"),
                       .whenEmpty = Text::tr("Automatic"),
                       .behindMore = true}}},
        {.id = "intervals",
         .help = Text::tr("Count the times between the channel's changes of sign, not its values"),
         .settings = {{"intervals", SwitchValue{&what.intervals}, Text::tr("Times between changes of sign")}},
         .afterFlag = countValuesUnlessAsked}};
}

} // namespace

const StudyDescriptor& HistogramStudy::descriptor() {
    static const StudyDescriptor kind{
        .id = "histogram",
        .name = Text::tr("Histogram"),
        .summary = Text::tr("Counts the values of a channel, or the times between its changes of sign."),
        .question = Text::tr("Which values come up most often?"),
        .manualPage = "series.md#histograms",
        .examples = {"SYSTEM --channel CHANNEL1 --bins 40",
                     "PRESET --channel CHANNEL2 --intervals -o waits.pdf"},
        .plain = plainHistogram,
        .start = launchRequested<HistogramJob>,
        .title = histogramTitle,
        .fields = histogramFields,
        .check = checkHistogram,
        .longestDuration = longestSeries,
        .plotsOneRun = true,
        .takesData = true,
    };
    return kind;
}

} // namespace chaoslab
