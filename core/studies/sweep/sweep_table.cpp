#include "core/studies/sweep/sweep_table.hpp"

#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

/// A chaotic fraction alone needs only one row for all the starts of a cell.
bool hasRowForEachStart(std::span<const SweepPlan* const> measures) {
    return measures.front()->cases.starts() > 1 && std::ranges::any_of(measures, [](const SweepPlan* plan) {
               return plan->sweep.measure.kind != MeasureKind::ChaoticFraction;
           });
}

bool writesUncertainty(const SweepPlan& plan) {
    return plan.sweep.uncertainty && hasUncertainty(plan.sweep.measure.kind);
}

} // namespace

std::vector<SweepColumn> sweepColumns(std::span<const SweepPlan* const> measures) {
    const SweepPlan& first = *measures.front();
    std::vector<SweepColumn> columns;
    if (first.sweep.carry != Carry::None) {
        columns.push_back({{"direction"}});
    }
    for (const Key& key : std::span(first.cases.keys()).first(first.grid.axes().size())) {
        columns.push_back({{key.id, key.unit}});
    }
    if (hasRowForEachStart(measures)) {
        columns.push_back({{"start"}});
    }
    for (const SweepPlan* plan : measures) {
        const StudyAxis axis = axisOf(plan->description, plan->sweep.measure);
        columns.push_back(
            {{measureText(plan->sweep.measure), axis.unit},
             transformed(axis.categories, [](const StudyCategory& each) { return each.word; })});
        if (writesUncertainty(*plan)) {
            columns.push_back({{"uncertainty", axis.unit}});
        }
    }
    return columns;
}

void forEachSweepRow(std::span<const SweepReadings> measures,
                     const std::function<void(std::span<const double>)>& take) {
    const SweepPlan& plan = measures.front().plan;
    const bool eachStart =
        hasRowForEachStart(transformed(measures, [](const auto& each) { return &each.plan; }));
    const std::size_t starts = plan.cases.starts();
    std::vector<double> row;
    for (std::size_t run = 0; run < plan.cases.size(); run += eachStart ? 1 : starts) {
        row.clear();
        if (plan.sweep.carry != Carry::None) {
            row.push_back(plan.sweep.carry == Carry::Up ? 1 : -1);
        }
        for (std::size_t axis = 0; axis < plan.grid.axes().size(); ++axis) {
            row.push_back(plan.grid.valueOf(axis, run / starts));
        }
        if (eachStart) {
            row.push_back(static_cast<double>(run % starts + 1));
        }
        const std::size_t leading = row.size();
        std::size_t rows = 0;
        for (const SweepReadings& measure : measures) {
            rows = std::max(rows, measure.valuesOf(run).size());
        }
        for (std::size_t i = 0; i < rows; ++i) {
            row.resize(leading);
            for (const SweepReadings& measure : measures) {
                const std::span values = measure.valuesOf(run);
                const std::size_t place = findsPoints(measure.plan.sweep.measure.kind) ? i : 0;
                row.push_back(place < values.size() ? measure.written(values[place]) : missing);
                if (writesUncertainty(measure.plan)) {
                    row.push_back(measure.uncertaintyOf(run));
                }
            }
            take(row);
        }
    }
}

} // namespace chaoslab
