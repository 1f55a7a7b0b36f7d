#pragma once

#include "core/studies/sweep/measure_evaluator.hpp"
#include "tests/core/systems/typed/typed_run.hpp"

namespace chaoslab::test {

/// What a measure reads in each of `count` even steps of a key, with the run's own solver.
inline std::vector<CellReading> cellReadings(const Run& run, std::string_view measure, Range time,
                                             const Variation& steps, std::size_t inLanes = 0) {
    const Description description = run.describe();
    const MeasureEvaluator evaluator{.system = *run.system,
                                     .measure = parseMeasure(description, measure),
                                     .time = time,
                                     .inLanes = inLanes};
    Values values = run.values;
    const auto caseAt = [&](std::size_t i) -> const Values& {
        const double share = static_cast<double>(i) / std::max(steps.count - 1, 1);
        values.set(steps.key, steps.logarithmic ? steps.from * std::pow(steps.to / steps.from, share)
                                                : std::lerp(steps.from, steps.to, share));
        return values;
    };
    std::vector<CellReading> readings(static_cast<std::size_t>(steps.count));
    evaluator.read(description, {readings.size(), caseAt},
                   [&](std::size_t i, const CellReading& reading) { readings[i] = reading; }, {});
    return readings;
}

inline CellReading cellReading(const Run& run, std::string_view measure, Range time) {
    return cellReadings(run, measure, time, {"copies", 1, 1, 1}).front();
}

} // namespace chaoslab::test
