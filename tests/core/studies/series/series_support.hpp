#pragma once

#include "core/run/measurement.hpp"
#include "tests/core/systems/typed/typed_run.hpp"
#include "tests/support/finished_study.hpp"

#include <random>

namespace chaoslab::test {

/// Normal deviates that are the same with every standard library.
class SensorNoise {
public:
    double uniform() { return (static_cast<double>(bits_()) + 0.5) / 4294967296.0; }
    double operator()() {
        const double size = std::sqrt(-2 * std::log(uniform()));
        return size * std::cos(2 * pi * uniform());
    }

private:
    std::mt19937 bits_{7};
};

/// The driven pendulum's `omega`, as `reading` gives it every `step`.
inline Measurement measuredRate(double duration, double step, const std::function<double(double)>& reading) {
    Measurement measurement{"bench.csv", {}, {{"omega"}}};
    for (int row = 0; row <= std::lround(duration / step); ++row) {
        measurement.times.push_back(row * step);
        measurement.channels[0].values.push_back(reading(row * step));
    }
    return measurement;
}

inline Study studyOfAll(AnyStudy what, const Measurement& measurement) {
    return {.what = std::move(what), .duration = measurement.duration(), .data = share(measurement)};
}

inline FinishedStudy finishedOn(AnyStudy what, const Measurement& measurement) {
    return {scenarioOf("driven-pendulum"), studyOfAll(std::move(what), measurement)};
}

inline QString warningsOf(const FinishedStudy& study) {
    return QString::fromStdString(joined(study.job->warnings(), "\n"));
}

} // namespace chaoslab::test
