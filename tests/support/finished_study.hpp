#pragma once

#include "core/studies/study_job.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// A study of a system or preset, run to its end.
struct FinishedStudy {
    std::unique_ptr<StudyJob> job;
    std::vector<std::vector<double>> rows;

    FinishedStudy(const System& system, const Study& study, std::optional<unsigned> threads = {})
        : job(startStudy(system, study, threads)) {
        while (!job->waitFor(std::chrono::seconds(1))) {
        }
        job->forEachRow([this](std::span<const double> row) { rows.emplace_back(row.begin(), row.end()); });
    }

    FinishedStudy(const Scenario& scenario, const Study& study, std::optional<unsigned> threads = {})
        : FinishedStudy(*scenario.run.system, withValuesOf(scenario, study), threads) {}

    static Study withValuesOf(const Scenario& scenario, Study study) {
        study.values = scenario.run.values;
        return study;
    }

    /// Why it cannot be started; empty if it can.
    static QString refusal(const Scenario& scenario, const Study& study) {
        return messageOf<InputError>(
            [&] { checkStudy(*scenario.run.system, withValuesOf(scenario, study)); });
    }
};

} // namespace chaoslab::test
