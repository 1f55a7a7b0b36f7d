#include "core/studies/orbit_points_job.hpp"
#include "core/studies/return_map/measured_peaks.hpp"
#include "core/studies/series/series_job.hpp"
#include "core/studies/series/series_settings.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/watched_channel.hpp"

namespace chaoslab {
namespace {

std::vector<StudyColumn> returnMapColumns(const Description& description, const Channel& channel) {
    return {{timeId, description.timeUnit}, {channel.id, channel.unit}, {"next_" + channel.id, channel.unit}};
}

/// `pairs` are of a peak and the next. It has no title.
StudyPlot returnMapPlot(const Channel& channel, std::vector<Point> pairs) {
    Range seen;
    for (const Point& pair : pairs) {
        seen.include(pair.x);
        seen.include(pair.y);
    }
    StudyPlot plot{.x = axisAround(channel, seen), .y = axisAround(channel, seen)};
    plot.x.name = Text::tr("Peak of %1").arg(channel.symbol).str();
    plot.y.name = Text::tr("Next peak of %1").arg(channel.symbol).str();
    plot.findings = {{Text::tr("%1 pairs of peaks").arg(std::to_string(pairs.size())).str(),
                      Text::tr("Where the points meet the diagonal, a peak repeats. If they are steeper than "
                               "the diagonal there, that cycle is unstable.")}};
    const auto [low, high] = plot.x.range;
    plot.traces = {{Text::tr("Successive peaks").str(), std::move(pairs)},
                   {Text::tr("Equal peaks").str(), {{low, low}, {high, high}}, true, TraceStyle::Guide}};
    return plot;
}

class ReturnMapJob : public OrbitPointsJob {
public:
    ReturnMapJob(const System& system, const Study& study)
        : ReturnMapJob(system, study,
                       system.describe(study.values).channel(std::get<ReturnMapStudy>(study.what).channel)) {}

    [[nodiscard]] Warnings warnings() const override {
        Warnings all = OrbitPointsJob::warnings();
        const auto lock = lockResults();
        if (progress() == 1 && countOf(0) < 2) {
            warn(all, Text::tr("%1 does not peak twice in this time: it is at rest, or moves one way "
                               "only, or needs a longer duration")
                          .arg(channel_.id));
        }
        return all;
    }

    [[nodiscard]] StudyPlot plot() const override {
        std::vector<Point> pairs;
        forEachRow([&](std::span<const double> row) { pairs.push_back({row[1], row[2]}); });
        StudyPlot plot = returnMapPlot(channel_, std::move(pairs));
        plot.title = titleOf(system(), study());
        return plot;
    }

    [[nodiscard]] Values caseAt(Point point, std::optional<std::size_t> /*trace*/) const override {
        return startNearest(plot(), point, 0, 1);
    }

    [[nodiscard]] std::vector<StudyColumn> columns() const override {
        return returnMapColumns(description(), channel_);
    }

    void forEachRow(const std::function<void(std::span<const double>)>& take) const override {
        const auto lock = lockResults();
        for (std::size_t i = 0; i + 1 < countOf(0); ++i) {
            take(std::array{timeAt(0, i), plotted(valueAt(0, i, 0), channel_.unit),
                            plotted(valueAt(0, i + 1, 0), channel_.unit)});
        }
    }

private:
    ReturnMapJob(const System& system, const Study& study, std::size_t channel)
        : OrbitPointsJob(system, study, solverValues(system, study), 1, {channel}), index_(channel),
          channel_(description().channels[channel]) {}

    void perform(Task& task) override {
        const auto trajectory = system().start(values());
        forEachPeak(*trajectory, watchOf(task, index_),
                    [this](const OrbitPoint& peak) { return keep(0, peak); });
        noteStiffness(trajectory->stiffSince());
    }

    std::size_t index_;
    Channel channel_;
};

class MeasuredReturnMapJob : public SeriesJob {
public:
    MeasuredReturnMapJob(const System& system, const Study& study)
        : SeriesJob(system, study, std::get<ReturnMapStudy>(study.what).channel) {
        publish({returnMapPlot(channel(), {})});
    }

    [[nodiscard]] std::vector<StudyColumn> columns() const final {
        return returnMapColumns(description(), channel());
    }

private:
    /// No pair reaches across a gap, in which a peak may have passed unseen.
    void perform(Task& /*task*/) final {
        const MeasuredRecord record = readMeasurementForEvents();
        const double noiseSwing = 2 * record.noiseReach();
        Outcome outcome;
        std::vector<Point> pairs;
        std::size_t ignored = 0;
        for (const MeasuredStretch& stretch : record.stretches()) {
            const std::vector<Point> peaks = peaksIn(stretch, noiseSwing, movesInTicks());
            ignored += peaksIn(stretch, 0, true).size() - peaks.size();
            for (std::size_t i = 1; i < peaks.size(); ++i) {
                const Point pair{plotted(peaks[i - 1].y, channel().unit),
                                 plotted(peaks[i].y, channel().unit)};
                pairs.push_back(pair);
                outcome.cells.insert(outcome.cells.end(), {peaks[i - 1].x, pair.x, pair.y});
            }
        }
        if (ignored > 0) {
            note(Text::tr("peaks that rise or fall by less than %1 are taken for noise: %2 in all")
                     .arg(valueText(noiseSwing), std::to_string(ignored)));
        }
        if (pairs.empty()) {
            note(Text::tr("%1 does not peak twice in this part of the measurement").arg(channel().id));
        }
        outcome.plot = returnMapPlot(channel(), std::move(pairs));
        publish(std::move(outcome));
    }
};

std::unique_ptr<StudyJob> startReturnMap(const StudyRequest& request) {
    return request.study.data ? launchRequested<MeasuredReturnMapJob>(request)
                              : launchRequested<ReturnMapJob>(request);
}

void checkReturnMap(const System& system, const Study& study) {
    checkSeries(system, study, std::get<ReturnMapStudy>(study.what).channel, 5);
}

Study plainReturnMap(const System& /*system*/, const Description& description, const Values& /*values*/) {
    return {ReturnMapStudy{firstStateChannel(description)}, 0, 1000};
}

Text returnMapTitle(const Description& description, const Study& study) {
    return seriesTitle(Text::tr("Return map of %1"), description, study,
                       std::get<ReturnMapStudy>(study.what).channel);
}

std::vector<StudyField> returnMapFields(StudyDraft draft) {
    return {seriesField(draft, std::get<ReturnMapStudy>(draft.study.what).channel, Text::tr("Peaks of"))};
}

} // namespace

const StudyDescriptor& ReturnMapStudy::descriptor() {
    static const StudyDescriptor kind{
        .id = "return-map",
        .name = Text::tr("Return map"),
        .summary = Text::tr("Lists each peak of a channel against the one before."),
        .question = Text::tr("Does one peak foretell the next?"),
        .manualPage = "spectra.md#return-maps",
        .examples = {"SYSTEM --channel CHANNEL1",
                     "PRESET --channel CHANNEL2 --duration 500 -o return-map.pdf"},
        .plain = plainReturnMap,
        .start = startReturnMap,
        .title = returnMapTitle,
        .fields = returnMapFields,
        .check = checkReturnMap,
        .takesData = true,
    };
    return kind;
}

} // namespace chaoslab
