#include "core/studies/sweep/trust.hpp"

#include "core/playback/shadow_run.hpp"
#include "core/run/settings.hpp"
#include "core/studies/sweep/measures.hpp"

#include <set>

namespace chaoslab {
namespace {

/// Errors have had the longest to grow in these.
std::vector<std::size_t> latestFlips(std::span<const double> times) {
    constexpr std::size_t count = 4;
    const auto later = [&](std::size_t a, std::size_t b) { return times[a] > times[b]; };
    std::vector<std::size_t> cells;
    for (std::size_t cell = 0; cell < times.size(); ++cell) {
        if (times[cell] > (cells.size() < count ? 0 : times[cells.back()])) {
            cells.insert(std::ranges::upper_bound(cells, cell, later), cell);
            cells.resize(std::min(cells.size(), count));
        }
    }
    return cells;
}

/// Chaos never gives the same point twice.
std::size_t leastRepetitive(const SweepPlan& plan, const SweepResults& results) {
    return std::ranges::max(plan.cases.spreadRuns(plan.grid.rows() > 1 ? 6 : 36), {}, [&](std::size_t cell) {
        std::set<double> distinct;
        for (const double value : results.points[cell]) {
            distinct.insert(std::round(1e3 * value));
        }
        return distinct.size();
    });
}

/// So few that they add little to the sweep's time. One costs as much as three cells, or a hundred in lanes.
std::vector<std::size_t> cellsToTry(const SweepPlan& plan, const SweepResults& results) {
    const MeasureKind kind = plan.evaluator.measure.kind;
    const bool inLanes = plan.evaluator.inLanes > 0;
    if (inLanes && findsPoints(kind)) {
        return {leastRepetitive(plan, results)};
    }
    const bool flips = kind == MeasureKind::FlipTime;
    std::vector<std::size_t> cells = flips ? latestFlips(results.numbers) : std::vector<std::size_t>{};
    if (!flips || !inLanes) {
        const std::size_t most = inLanes ? 5 : std::clamp<std::size_t>(plan.grid.size() / 12, 12, 64);
        const auto side = static_cast<std::size_t>(std::ceil(std::sqrt(most)));
        std::ranges::copy(plan.cases.spreadRuns(plan.grid.rows() > 1 ? side : most),
                          std::back_inserter(cells));
    }
    return cells;
}

} // namespace

std::optional<double> exactUntil(const SweepPlan& plan, const SweepResults& results,
                                 Cancellation cancellation) {
    const System& system = plan.evaluator.system;
    const MeasureKind kind = plan.evaluator.measure.kind;
    // An exponent, a period and a verdict are the same for any typical motion. The measures of twins and a
    // sweep of the solver are about small errors. A map has no solver.
    using enum MeasureKind;
    if (system.methods.empty() || kind == Lyapunov || kind == Period ||
        (isVerdict(kind) && plan.evaluator.faithful) || kind == Error || kind == PartingTime ||
        plan.cases.varies("dt") || plan.cases.varies("tolerance")) {
        return std::nullopt;
    }
    std::optional<double> earliest;
    for (const std::size_t cell : cellsToTry(plan, results)) {
        if (results.status[cell] == SweepResults::Status::Diverged || results.leftLanes.contains(cell)) {
            continue;
        }
        const Values values = completedValues(system, plan.caseOf(cell, plan.values, cancellation), {});
        double until = earliest.value_or(plan.evaluator.time.high);
        if (kind == MeasureKind::FlipTime) {
            until = plan.evaluator.cannotFlip(values) ? 0 : std::fmin(until, results.numbers[cell]);
        }
        if (const auto parting = ShadowRun({&system, values}).partingBy(until, cancellation);
            parting && *parting < until) {
            earliest = parting;
        }
    }
    return earliest;
}

} // namespace chaoslab
