#include "core/studies/sweep/sweep_results.hpp"

#include "core/studies/sweep/attractors.hpp"
#include "core/studies/sweep/fraction.hpp"
#include "core/studies/sweep/regime.hpp"

namespace chaoslab {

SweepResults::SweepResults(const SweepPlan& plan) : status(plan.cases.size()) {
    const MeasureKind kind = plan.evaluator.measure.kind;
    if (findsPoints(kind) || kind == MeasureKind::Attractor) {
        points.resize(status.size());
    } else {
        numbers.resize(status.size());
    }
    uncertainties.resize(hasUncertainty(kind) ? status.size() : 0);
    ways.resize(kind == MeasureKind::Attractor ? status.size() : 0);
}

void SweepResults::keep(std::size_t run, const CellReading& reading) {
    ++done;
    status[run] = reading.remark == CellRemark::None       ? Status::Done
                  : reading.remark == CellRemark::Diverged ? Status::Diverged
                                                           : Status::Remarked;
    stiffRuns += reading.stiff ? 1 : 0;
    if (reading.leftLanes) {
        leftLanes.insert(run);
    }
    if (reading.remark != CellRemark::None) {
        ++remarks[reading.remark];
    }
    if (!points.empty()) {
        points[run] = reading.values;
    } else {
        numbers[run] = reading.values.empty() ? missing : reading.values.front();
    }
    if (!ways.empty()) {
        ways[run] = reading.way;
    }
    if (!uncertainties.empty()) {
        uncertainties[run] = reading.uncertainty;
    }
}

SweepReadings::SweepReadings(const SweepPlan& sweepPlan, const SweepResults& found,
                             std::vector<std::vector<double>> otherTraits)
    : plan(sweepPlan), results(found), axis(axisOf(plan.description, plan.sweep.measure)) {
    const MeasureKind kind = plan.sweep.measure.kind;
    if (kind == MeasureKind::Attractor) {
        if (!otherTraits.empty()) {
            otherTraits.insert(otherTraits.begin(), results.points.begin(), results.points.end());
        }
        NumberedAttractors attractors = numberAttractors(
            plan.description, otherTraits.empty() ? results.points : otherTraits, plan.sameParameters);
        derived_ = std::move(attractors.numbers);
        axis.categories = std::move(attractors.categories);
    } else if (kind == MeasureKind::ChaoticFraction) {
        countChaos();
    } else if (findsPoints(kind)) {
        turn_ = fullTurn(axis.unit);
    }
}

void SweepReadings::countChaos() {
    const std::size_t starts = plan.cases.starts();
    for (std::size_t first = 0; first < results.numbers.size(); first += starts) {
        std::size_t chaotic = 0, tried = 0;
        for (std::size_t run = first; run < first + starts; ++run) {
            if (results.status[run] != SweepResults::Status::Waiting && !std::isnan(results.numbers[run])) {
                ++tried;
                chaotic += verdictOf(results.numbers[run]) == Verdict::Chaotic ? 1 : 0;
            }
        }
        const Fraction fraction = tried > 0 ? fractionOf(chaotic, tried) : Fraction{missing, missing};
        derived_.push_back(fraction.value);
        uncertainties_.push_back(fraction.uncertainty);
    }
}

std::span<const double> SweepReadings::valuesOf(std::size_t run) const {
    using enum SweepResults::Status;
    if (!derived_.empty()) {
        return {&derived_[uncertainties_.empty() ? run : run / plan.cases.starts()], 1};
    }
    if (results.status[run] == Diverged || (results.status[run] == Waiting && results.points.empty())) {
        return {&missing, 1};
    }
    return results.points.empty() ? std::span(&results.numbers[run], 1) : std::span(results.points[run]);
}

double SweepReadings::uncertaintyOf(std::size_t run) const {
    if (!uncertainties_.empty()) {
        return uncertainties_[run / plan.cases.starts()];
    }
    return results.uncertainties.empty() || std::isnan(valuesOf(run).front()) ? missing
                                                                              : results.uncertainties[run];
}

double SweepReadings::written(double value) const {
    return turn_ ? std::remainder(value, *turn_) : value;
}

double SweepReadings::plotted(double value) const {
    return plan.sweep.measure.kind == MeasureKind::Attractor ? value - 1 : written(value);
}

} // namespace chaoslab
