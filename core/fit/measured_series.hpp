#pragma once

#include "core/model/description.hpp"
#include "core/run/measurement.hpp"

// What can be said of a measurement without running a model.

namespace chaoslab {

/// The standard deviation of the noise in values without gaps, from how far each lies off the cubic through
/// its neighbours. Motion too quick for the rows counts as noise. 0 with fewer than five values.
double noiseOffCubics(std::span<const double> times, std::span<const double> values);

/// One measured channel.
class MeasuredSeries {
public:
    MeasuredSeries(const Measurement& measurement, const MeasuredChannel& channel, Unit unit);

    /// How many values it has, up to the first few thousand.
    [[nodiscard]] std::size_t size() const { return times_.size(); }

    [[nodiscard]] double noise() const { return noise_; }

    /// The steepest slope from one value to the next.
    [[nodiscard]] double fastestRate() const;

    struct Start {
        double value;
        double rate;
    };

    /// At t = 0, from a parabola through as many of the first values as agree with one. The value is the
    /// first row's own if that has one. There must be at least one value.
    [[nodiscard]] Start start() const;

private:
    // Without gaps, and with angles made continuous.
    std::vector<double> times_;
    std::vector<double> values_;
    double noise_ = 0;
};

/// The State keys that a measurement's first rows give: those that were measured, and the rates of measured
/// positions. Each is within its key's limits.
Values startingState(const Description& description, const Measurement& measurement);

/// Whether those rows agree with the start that `values` give, which is then the more exact.
bool startsLike(const Description& description, const Measurement& measurement, const Values& values);

/// The State key that is the rate of change of `position`, or null. Positions and rates pair off in the
/// order in which they are described: the second key in rad goes with the second in rad/s.
const Key* rateOf(const Description& description, const Key& position);

} // namespace chaoslab
