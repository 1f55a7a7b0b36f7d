#pragma once

#include "core/run/settings.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/sweep/measures.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "tests/support/runs.hpp"

namespace chaoslab::test {

using Rows = std::vector<std::vector<double>>;

inline Rows rowsOnceEnded(StudyJob& job) {
    while (!job.waitFor(std::chrono::seconds(1))) {
    }
    Rows rows;
    job.forEachRow([&](std::span<const double> row) { rows.emplace_back(row.begin(), row.end()); });
    return rows;
}

/// All its warnings, a line each, once it has ended.
inline QString warningsOnceEnded(StudyJob& job) {
    rowsOnceEnded(job);
    return QString::fromStdString(joined(job.warnings(), "\n"));
}

/// A sweep or, until `sweep` is called, a Lyapunov study.
struct Trial {
    explicit Trial(const QString& source, const QStringList& settings = {}) {
        const Run run = scenarioOf(source, settings).run;
        system = run.system;
        study = {.what = LyapunovStudy{}, .values = run.values};
    }

    /// A typed system, with its own values.
    static Trial typed(const std::string& equations) {
        Trial trial("lorenz");
        trial.system = typedSystem(equations);
        trial.study.values = completedValues(*trial.system, {}, {});
        return trial;
    }

    [[nodiscard]] SweepStudy& settings() { return std::get<SweepStudy>(study.what); }

    Trial& sweep(std::vector<Variation> vary, std::string_view measure) {
        study.what = SweepStudy{std::move(vary), parseMeasure(system->describe(study.values), measure)};
        return *this;
    }

    Trial& during(double transient, double duration) {
        study.transient = transient;
        study.duration = duration;
        return *this;
    }

    /// For the times that a sweep of its measure has by default.
    Trial& asStandard() {
        const auto [transient, duration] =
            standardSweepTimes(system->describe(), std::get<SweepStudy>(study.what).measure);
        return during(transient, duration);
    }

    /// The system's ready-made study of this title.
    Trial& ready(std::string_view title) {
        const std::vector<ReadyStudy> all = readyStudies(*system, study.values);
        study =
            all.at(static_cast<std::size_t>(std::ranges::find(all, title, &ReadyStudy::title) - all.begin()))
                .study;
        return *this;
    }

    Trial& by(Method method, std::optional<double> dt = {}) {
        study.method = method;
        study.dt = dt;
        return *this;
    }

    [[nodiscard]] std::unique_ptr<StudyJob> start(std::optional<unsigned> threads = {}) const {
        return startStudy(*system, study, threads);
    }

    [[nodiscard]] Rows rows() const { return rowsOnceEnded(*start()); }

    [[nodiscard]] QString warnings() const { return warningsOnceEnded(*start()); }

    /// The measure, or the exponent, of each row.
    [[nodiscard]] std::vector<double> results() const {
        std::vector<double> numbers;
        for (const std::vector<double>& row : rows()) {
            numbers.push_back(study.kind() == StudyKind::Sweep ? row.back() : row.at(1));
        }
        return numbers;
    }

    SystemPointer system;
    Study study;
};

/// A key held at one value.
inline Variation only(std::string key, double value) {
    return {std::move(key), value, value, 1};
}

} // namespace chaoslab::test
