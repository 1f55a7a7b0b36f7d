#pragma once

#include "core/studies/crossings.hpp"
#include "core/studies/job_pool.hpp"
#include "core/studies/series/measured_record.hpp"

namespace chaoslab {

/// A study of one channel in time, whether the model computes it or `Study::data` holds it.
class SeriesJob : public PooledJob {
public:
    [[nodiscard]] Warnings warnings() const final;
    [[nodiscard]] StudyPlot plot() const final;
    [[nodiscard]] Values caseAt(Point point, std::optional<std::size_t> trace) const final;
    void forEachRow(const std::function<void(std::span<const double>)>& take) const final;

protected:
    struct Outcome {
        StudyPlot plot;
        std::vector<double> cells; ///< of the table, row by row
        Warnings warnings;
    };

    struct Sampling {
        std::size_t count;
        double interval;
    };

    /// Chooses the model's samples, given the `longest` interval that resolves its motion.
    using SamplingPlan = std::function<Sampling(double longest)>;

    SeriesJob(const System& system, const Study& study, const std::string& channel);

    /// The model as `plan` says, or else the measurement at its own step. A long run is shown to `preview`
    /// whenever it has doubled. The sampling makes up this `share` of the task.
    TimeSeries sample(Task& task, const SamplingPlan& plan, double share,
                      const std::function<void(const TimeSeries&)>& preview = {});

    /// Only for a study of a measurement. From now on the result says what was read, and tells of gaps.
    MeasuredRecord readMeasurement();

    /// The same, with its noise lessened for finding peaks and changes of sign.
    MeasuredRecord readMeasurementForEvents();

    /// Only for a study of the model.
    [[nodiscard]] std::unique_ptr<Trajectory> startModel() const { return system_.start(values_); }
    [[nodiscard]] ChannelWatch watchOf(Task& task) const;

    /// Replaces what was published before. The plot gets the study's title.
    void publish(Outcome outcome);

    /// A warning that holds whatever is published.
    void note(const Text& warning);

    [[nodiscard]] const System& system() const { return system_; }
    [[nodiscard]] const Study& study() const { return study_; }
    [[nodiscard]] const Description& description() const { return description_; }
    [[nodiscard]] const Channel& channel() const { return description_.channels[channel_]; }
    [[nodiscard]] bool movesInTicks() const { return system_.methods.empty(); }

    /// For a reader: "0.25 s".
    [[nodiscard]] std::string timeText(double time) const;
    [[nodiscard]] std::string valueText(double value) const;

private:
    [[nodiscard]] std::size_t taskCount() const final { return 1; }
    TimeSeries sampleMeasurement(Cancellation cancellation);

    const System& system_;
    Study study_;
    Values values_;
    Description description_;
    std::size_t channel_;
    std::string title_;

    // These need `lockResults`.
    Outcome outcome_;
    Warnings notes_;
    std::optional<Readout> rowsRead_;
};

/// One transform cannot be interrupted, and one of this size still ends soon enough for a cancel.
inline constexpr std::size_t mostSeriesSamples = 1 << 21;

} // namespace chaoslab
