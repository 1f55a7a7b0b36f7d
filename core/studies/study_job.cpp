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
    return studyEntries.at(study.what.index()).start(system, study, threads);
}

} // namespace chaoslab
