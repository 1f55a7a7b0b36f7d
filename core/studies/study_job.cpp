#include "core/studies/study_job.hpp"

#include "core/run/run.hpp"
#include "core/studies/family.hpp"
#include "core/studies/study_settings.hpp"

namespace chaoslab {

StudyResult StudyJob::result(ResultForm form) {
    // Asked first, so that a plot is never older than what is said of it.
    StudyResult result = inputs_;
    const bool ended = waitFor({});
    result.complete = ended && isComplete();
    result.failure = failure();
    const double percent = std::min(std::floor(100 * progress()), 99.0);
    if (form == ResultForm::Table) {
        result.caveats = warnings();
        return result;
    }
    result.plot = plot();
    result.plot.caveats = result.caveats = caveats();
    if (result.complete) {
        return result;
    }
    Text state = ended ? Text::tr("Cancelled at %1%") : Text::tr("Still computing, at %1%");
    if (!result.failure.empty()) {
        state = Text::tr("Failed at %1%");
        result.plot.caveats.insert(result.plot.caveats.begin(), result.failure);
    }
    result.plot.unfinished = state.arg(percent).str();
    if (result.plot.pending.empty()) {
        result.plot.pending = {{-infinity, infinity}};
    }
    return result;
}

void checkStudy(const System& system, const Study& study) {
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
    const Description description = system.describe(study.values);
    for (const auto& [id, value] : study.values) {
        description.key(id).check(value);
    }
    if (study.data && !descriptorOf(study).takesData) {
        throw InputError(Text::tr("this kind of study needs a model, and cannot take a measurement"));
    }
    if (study.data && (study.method || study.dt || study.tolerance || !study.each.key.empty())) {
        throw InputError(Text::tr("a study of a measurement runs no model, so it takes no method, step or "
                                  "tolerance, and cannot be repeated for the values of a key"));
    }
    if (descriptorOf(study).timing != Timing::Timed && (study.method || study.dt || study.tolerance)) {
        throw InputError(Text::tr("this kind of study chooses its own method, step and tolerance"));
    }
    checkFamilySize(system, study);
    if (!study.each.key.empty()) {
        checkFamily(system, study);
        return;
    }
    const Values values = solverValues(system, study);
    checkRun({&system, values});
    if (const auto reason = whyNot(system, values, study)) {
        throw InputError(*reason);
    }
    if (const auto check = descriptorOf(study).check) {
        check(system, study);
    }
}

std::unique_ptr<StudyJob> startStudy(const System& system, const Study& study,
                                     std::optional<unsigned> threads, const StudyJob* earlier) {
    checkStudy(system, study);
    const auto start = study.each.key.empty() ? descriptorOf(study).start : startFamily;
    std::unique_ptr<StudyJob> job = start({system, study, threads == 0U ? 1U : threads, earlier});
    job->inputs_ = {&system, study};
    return job;
}

} // namespace chaoslab
