#include "core/studies/structure/structure_job.hpp"

#include "core/studies/study_settings.hpp"

namespace chaoslab::structure {

StructureJob::StructureJob(const System& system, const Study& study, const Values& values)
    : study_(study), space_(system, values), values_(solverValues(system, study)) {
    nameVariablesAfter(system.describe(values_));
}

StudyPlot StructureJob::plot() const {
    StudyPlot plot = read(&Outcome::plot);
    plot.title = titleOf(space_.system, study_);
    return plot;
}

Values StructureJob::caseAt(Point point, std::optional<std::size_t> trace) const {
    const auto find = read(&Outcome::caseAt);
    return find ? find(point, trace) : values_;
}

void StructureJob::forEachRow(const std::function<void(std::span<const double>)>& take) const {
    const auto lock = lockResults();
    std::ranges::for_each(outcome_.rows, take);
}

void StructureJob::publish(Outcome outcome) {
    const auto lock = lockResults();
    outcome_ = std::move(outcome);
}

} // namespace chaoslab::structure
