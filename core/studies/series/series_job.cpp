#include "core/studies/series/series_job.hpp"

#include "core/studies/series/series_settings.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/watched_channel.hpp"

#include <bit>

namespace chaoslab {

SeriesJob::SeriesJob(const System& system, const Study& study, const std::string& channel)
    : system_(system), study_(study), values_(solverValues(system, study)),
      description_(system.describe(values_)), channel_(description_.channel(channel)),
      title_(titleOf(system, study)) {
    nameVariablesAfter(description_);
}

Warnings SeriesJob::warnings() const {
    Warnings all = PooledJob::warnings();
    const bool whole = isComplete(); // what a preview lacks, the rest may bring
    const auto lock = lockResults();
    all.insert(all.end(), notes_.begin(), notes_.end());
    if (whole) {
        all.insert(all.end(), outcome_.warnings.begin(), outcome_.warnings.end());
    }
    return all;
}

StudyPlot SeriesJob::plot() const {
    const auto lock = lockResults();
    StudyPlot plot = outcome_.plot;
    plot.title = title_;
    if (rowsRead_) {
        plot.findings.push_back(*rowsRead_);
    }
    return plot;
}

Values SeriesJob::caseAt(Point /*point*/, std::optional<std::size_t> /*trace*/) const {
    return values_;
}

void SeriesJob::forEachRow(const std::function<void(std::span<const double>)>& take) const {
    const std::size_t width = columns().size();
    const auto lock = lockResults();
    for (std::size_t first = 0; first < outcome_.cells.size(); first += width) {
        take(std::span(outcome_.cells).subspan(first, width));
    }
}

void SeriesJob::publish(Outcome outcome) {
    const auto lock = lockResults();
    outcome_ = std::move(outcome);
}

void SeriesJob::note(const Text& warning) {
    const auto lock = lockResults();
    warn(notes_, warning);
}

std::string SeriesJob::timeText(double time) const {
    return withUnit(roundedNumber(time, 4), description_.timeUnit);
}

std::string SeriesJob::valueText(double value) const {
    return withUnit(roundedNumber(value, 3), channel().unit);
}

ChannelWatch SeriesJob::watchOf(Task& task) const {
    const Range time = studiedTime(study_);
    return {system_, description_,      channel_,
            time,    task.cancellation, [&task, time](double now) { task.advance(0.99 * now / time.high); }};
}

MeasuredRecord SeriesJob::readMeasurement() {
    const Measurement& measurement = *study_.data;
    MeasuredRecord record(measurement, *measurement.find(channel().id), measuredTime(study_), movesInTicks());
    if (record.gapCount() > 0) {
        note(Text::tr("the measurement has gaps, which are left out: %1 in all, and %2% of its time")
                 .arg(std::to_string(record.gapCount()),
                      roundedNumber(100 * record.timeInGaps() / record.time().length(), 3)));
    }
    if (studiedTime(study_).high > measurement.duration() + 2 * record.step()) {
        note(Text::tr("the measurement ends at t = %1, before the duration is over")
                 .arg(timeText(measurement.duration())));
    }
    const auto lock = lockResults();
    rowsRead_ = {
        Text::tr("%1 rows, from t = %2 to %3")
            .arg(std::to_string(record.values().size()), timeText(record.time().low),
                 timeText(record.time().high))
            .str(),
        Text::tr("The part of the measurement that is studied. The transient and the duration choose it.")};
    return record;
}

MeasuredRecord SeriesJob::readMeasurementForEvents() {
    MeasuredRecord record = readMeasurement();
    if (const std::size_t rows = record.averageAwayNoise(); rows > 1) {
        note(Text::tr("the measurement is so noisy that it is averaged over %1 rows at a time")
                 .arg(std::to_string(rows)));
    }
    if (record.noiseReach() > standardDeviationOf(record.values())) {
        note(Text::tr("the noise is as large as the motion, or the rows are too far apart to follow it, so "
                      "real swings may be lost"));
    }
    return record;
}

TimeSeries SeriesJob::sampleMeasurement(Cancellation cancellation) {
    const MeasuredRecord record = readMeasurement();
    TimeSeries series = record.resampled(mostSeriesSamples, cancellation);
    if (series.interval > record.step()) {
        note(Text::tr("the measurement is so long that its rows are averaged over steps of %1")
                 .arg(timeText(series.interval)));
    } else if (!record.isEven()) {
        note(Text::tr(
                 "the rows are unevenly spaced or some are missing, so they are interpolated to steps of %1")
                 .arg(timeText(series.interval)));
    }
    return series;
}

TimeSeries SeriesJob::sample(Task& task, const SamplingPlan& plan, double share,
                             const std::function<void(const TimeSeries&)>& preview) {
    if (study_.data) {
        return sampleMeasurement(task.cancellation);
    }
    const auto trajectory = startModel();
    const auto [count, interval] = plan(resolvingInterval(*trajectory, watchOf(task)));
    TimeSeries series{interval};
    std::vector<double>& samples = series.values;
    std::vector<double> channels = ownChannels(watchOf(task));
    while (samples.size() < count) {
        const double time = study_.transient + static_cast<double>(samples.size()) * interval;
        task.cancellation.check();
        trajectory->advanceTo(time, task.cancellation);
        trajectory->observe(channels);
        samples.push_back(channels[channel_]);
        if (std::isnan(samples.back())) {
            throw WorkError(Text::tr("%1 does not exist at t = %2").arg(channel().id, time));
        }
        task.advance(share * time / studiedTime(study_).high);
        if (preview && samples.size() >= 1024 && samples.size() < count &&
            std::has_single_bit(samples.size())) {
            preview(series);
        }
    }
    noteStiffness(trajectory->stiffSince());
    return series;
}

} // namespace chaoslab
