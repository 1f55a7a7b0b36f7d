#include "core/studies/study_job.hpp"

#include "core/run/run.hpp"
#include "core/studies/lyapunov/lyapunov.hpp"
#include "core/studies/section/section.hpp"
#include "core/studies/spectrum/return_map.hpp"
#include "core/studies/spectrum/spectrum.hpp"
#include "core/studies/study_choices.hpp"
#include "core/studies/study_solver.hpp"
#include "core/studies/sweep/sweep.hpp"

namespace chaoslab {
namespace {

struct StudyEntry {
    void (*check)(const System&, const Study&);
    std::unique_ptr<StudyJob> (*start)(const System&, const Study&, std::optional<unsigned>);
};

/// In the order of StudyKind.
constexpr std::array<StudyEntry, std::variant_size_v<decltype(Study::what)>> studyEntries{
    {{checkSweep, startSweep},
     {checkLyapunov, startLyapunov},
     {checkSection, startSection},
     {checkSpectrum, startSpectrum},
     {checkReturnMap, startReturnMap}}};

void checkTimes(const Study& study) {
    if (!(study.duration > 0)) {
        throw InputError(Text::tr("the duration must be greater than 0"));
    }
    if (!(study.transient >= 0)) {
        throw InputError(Text::tr("the transient must be at least 0"));
    }
    if (study.transient + study.duration > longestRun) {
        throw InputError(
            Text::tr("the transient and the duration together are above the limit of %1").arg(longestRun));
    }
}

} // namespace

StudyPlot plotWithCaveats(StudyJob& job) {
    // Asked first, so that a plot is never older than what is said of it.
    const bool ended = job.waitFor({});
    const bool complete = ended && job.isComplete();
    const double percent = std::min(std::floor(100 * job.progress()), 99.0);
    StudyPlot plot = job.plot();
    plot.caveats = job.caveats();
    if (complete) {
        return plot;
    }
    Text state = ended ? Text::tr("Cancelled at %1%") : Text::tr("Still computing, at %1%");
    if (const std::string failure = job.failure(); !failure.empty()) {
        state = Text::tr("Failed at %1%");
        plot.caveats.insert(plot.caveats.begin(), failure);
    }
    plot.unfinished = state.arg(percent).str();
    if (plot.pending.empty()) {
        plot.pending = {{-infinity, infinity}};
    }
    return plot;
}

void checkStudy(const System& system, const Study& study) {
    checkTimes(study);
    const Description description = system.describe(study.values);
    for (const auto& [id, value] : study.values) {
        description.key(id).check(value);
    }
    const Values values = solverValues(system, study);
    checkRun({&system, values});
    if (const auto reason = whyNot(system, values, study.kind())) {
        throw InputError(*reason);
    }
    studyEntries.at(study.what.index()).check(system, study);
}

std::unique_ptr<StudyJob> startStudy(const System& system, const Study& study,
                                     std::optional<unsigned> threads) {
    checkStudy(system, study);
    if (study.kind() == StudyKind::Sweep && study.tolerance) {
        Study adaptive = study; // left to itself, a sweep may choose fixed steps
        adaptive.method = methodAsked(system, study);
        return startSweep(system, adaptive, threads);
    }
    return studyEntries.at(study.what.index()).start(system, study, threads);
}

} // namespace chaoslab
