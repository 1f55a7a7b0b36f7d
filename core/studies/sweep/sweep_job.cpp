#include "core/studies/sweep/sweep_job.hpp"

#include "core/studies/composite_job.hpp"
#include "core/studies/family.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/sweep/measure_job.hpp"
#include "core/studies/sweep/sweep_plot.hpp"
#include "core/studies/sweep/sweep_table.hpp"
#include "core/studies/sweep/varied_keys.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

/// Each measure is a sweep of its own, and so has the numbers that it would have alone.
class SeveralMeasuresJob : public CompositeJob {
public:
    explicit SeveralMeasuresJob(std::vector<Member> measures)
        : CompositeJob(std::move(measures), Kinship::Separate) {}

    [[nodiscard]] std::vector<StudyColumn> columns() const override {
        return transformed(allColumns(), [](const SweepColumn& each) { return each.column; });
    }

    [[nodiscard]] std::vector<std::string> textsOf(std::size_t column) const override {
        return allColumns().at(column).texts;
    }

    void forEachRow(const std::function<void(std::span<const double>)>& take) const override {
        const auto locks =
            transformed(members(), [](const Member& each) { return jobOf(each).lockResults(); });
        forEachSweepRow(transformed(members(), [](const Member& each) { return jobOf(each).readings(); }),
                        take);
    }

private:
    static const MeasureJob& jobOf(const Member& member) {
        return dynamic_cast<const MeasureJob&>(*member.job);
    }

    [[nodiscard]] std::vector<SweepColumn> allColumns() const {
        return sweepColumns(transformed(members(), [](const Member& each) { return &jobOf(each).plan(); }));
    }
};

/// All the measures, in one direction. `carried` is made by the first that needs it.
std::unique_ptr<StudyJob> startOneWay(const System& system, Study study, std::optional<unsigned> threads,
                                      std::shared_ptr<CarriedStarts>& carried) {
    auto& sweep = std::get<SweepStudy>(study.what);
    const std::vector<Measure> measures = measuresOf(sweep);
    const bool goesBack = carried != nullptr;
    std::vector<CompositeJob::Member> members;
    for (const Measure& measure : measures) {
        sweep.measure = measure;
        sweep.moreMeasures = measures; // any of them may bear on the starts and on what can be varied
        SweepPlan plan(system, study);
        if (sweep.carry != Carry::None && !carried) {
            carried = std::make_shared<CarriedStarts>(system, study, plan.values);
        }
        if (measure != measures.front()) {
            plan.logScales[1].reset(); // the choice is for the first quantity
        }
        plan.carried = carried;
        plan.firstCarriedStep = goesBack ? plan.grid.columns() : 0;
        std::string name = axisOf(plan.description, measure).name;
        members.push_back(
            {std::move(name), launch<MeasureJob>(measures.size() > 1 ? 0U : threads, std::move(plan))});
    }
    return members.size() > 1 ? launch<SeveralMeasuresJob>(threads, std::move(members))
                              : std::move(members.front().job);
}

void checkMeasure(const System& system, const Study& study, const SweepCases& cases, const Measure& measure) {
    const auto& sweep = std::get<SweepStudy>(study.what);
    if (const std::optional<Text> reason = whyNot(system, measure.kind)) {
        throw InputError(*reason).within(measureText(measure));
    }
    if (std::ranges::count(measuresOf(sweep), measure) > 1) {
        throw InputError(Text::tr("%1 is measured twice").arg(measureText(measure)));
    }
    if (cases.size() > std::size_t{1024} * 1024 &&
        (findsPoints(measure.kind) || measure.kind == MeasureKind::Attractor)) {
        throw InputError(
            Text::tr("a sweep of peaks, strobed points or attractors has at most 1024² = 1048576 cells, "
                     "but this one has %1")
                .arg(std::to_string(cases.size())));
    }
    if (isMap(sweep, measure.kind) && cases.starts() > 1 && measure.kind != MeasureKind::ChaoticFraction) {
        throw InputError(Text::tr("a map of %1 shows one run in each cell, so it takes only one start")
                             .arg(measureText(measure)));
    }
    // Fewer buckets have fewer keys and channels.
    for (const std::size_t corner : cases.spreadRuns(2)) {
        const Description description = system.describe(cases.at(corner, study.values));
        for (const Key& key : cases.keys()) {
            (void)variedKey(system, description, key.id);
        }
        if (needsChannel(measure.kind) &&
            description.channels[description.channel(measure.channel)].id == separationId) {
            throw InputError(
                Text::tr("%1 cannot be measured: each cell of a sweep is a single copy").arg(separationId));
        }
    }
}

} // namespace

void checkSweep(const System& system, const Study& study) {
    const SweepCases cases(system, study);
    const auto& sweep = std::get<SweepStudy>(study.what);
    const std::vector<Measure> measures = measuresOf(sweep);
    for (const Measure& measure : measures) {
        checkMeasure(system, study, cases, measure);
    }
    if (std::ranges::count_if(measures, findsPoints, &Measure::kind) > 1) {
        throw InputError(
            Text::tr("only one of the measures can be peaks or strobed points, as each point has a row"));
    }
    const auto takesLine = [&](const Measure& measure) { return suitsALine(sweep, measure.kind); };
    if (sweep.fit != SweepFit::None && std::ranges::none_of(measures, takesLine)) {
        throw InputError(Text::tr(
            "a line is fitted to one number against one key, and not to a map, peaks or categories"));
    }
    if (sweep.carry != Carry::None) {
        [[maybe_unused]] const CarriedStarts checked(system, study, solverValues(system, study));
    }
    Study counted = study;
    std::get<SweepStudy>(counted.what).starts = static_cast<double>(cases.starts());
    checkFamilySize(system, counted);
}

std::unique_ptr<StudyJob> startSweep(const StudyRequest& request) {
    Study study = request.study;
    if (study.tolerance) { // left to itself, a sweep may choose fixed steps
        study.method = methodAsked(request.system, study);
    }
    std::shared_ptr<CarriedStarts> carried;
    Carry& carry = std::get<SweepStudy>(study.what).carry;
    if (carry != Carry::Both) {
        return startOneWay(request.system, study, request.threads, carried);
    }
    std::vector<CompositeJob::Member> ways;
    for (const auto& [way, label] :
         {std::pair(Carry::Up, Text::tr("Going up →")), {Carry::Down, Text::tr("← Coming down")}}) {
        carry = way;
        ways.push_back({label.str(), startOneWay(request.system, study, 0U, carried)});
    }
    return launch<CompositeJob>(request.threads, std::move(ways), Kinship::Onward);
}

} // namespace chaoslab
