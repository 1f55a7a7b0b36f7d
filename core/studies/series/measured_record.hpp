#pragma once

#include "core/model/cancellation.hpp"
#include "core/run/measurement.hpp"
#include "core/studies/series/time_series.hpp"

namespace chaoslab {

/// Rows of a measurement with no gap among them.
struct MeasuredStretch {
    std::span<const double> times;
    std::span<const double> values;
};

/// The rows in which one channel was measured, with what their spacing and their scatter tell.
class MeasuredRecord {
public:
    /// There must be at least two rows within `time`. A `stepwise` series, such as a map's, has nothing
    /// between its rows: none is ever interpolated, and its jumps are not noise.
    MeasuredRecord(const Measurement& measurement, const MeasuredChannel& channel, Range time, bool stepwise);

    [[nodiscard]] std::span<const double> values() const { return values_; }
    [[nodiscard]] Range time() const { return {times_.front(), times_.back()}; }

    /// The usual time from one row to the next.
    [[nodiscard]] double step() const { return step_; }

    /// Whether, gaps apart, each row comes a `step` after the last.
    [[nodiscard]] bool isEven() const { return even_; }

    /// The parts between gaps. A gap is a pause too long to interpolate across.
    [[nodiscard]] std::vector<MeasuredStretch> stretches() const;
    [[nodiscard]] std::size_t gapCount() const { return ends_.size() - 1; }
    [[nodiscard]] double timeInGaps() const;

    /// The standard deviation of its noise.
    [[nodiscard]] double noise() const { return noise_; }

    /// How far from the truth the noise is unlikely to take even one of its rows.
    [[nodiscard]] double noiseReach() const;

    /// If the noise could hide whole swings, replaces each value by the mean of as many neighbours as help
    /// and as leave the motion whole. Returns how many that is.
    std::size_t averageAwayNoise();

    /// At every `step` from the first row. Where that makes more than `most` values, each is the mean of
    /// several.
    [[nodiscard]] TimeSeries resampled(std::size_t most, Cancellation cancellation) const;

private:
    void findStepAndGaps(bool stepwise);
    [[nodiscard]] double roughness(std::size_t stride) const;
    [[nodiscard]] double estimateNoise() const;
    [[nodiscard]] std::vector<double> movingMeans(std::size_t reach) const;

    std::vector<double> times_;
    std::vector<double> values_;
    std::vector<std::size_t> ends_; ///< of the stretches
    double step_ = 1;
    double noise_ = 0;
    bool even_ = true;
};

} // namespace chaoslab
