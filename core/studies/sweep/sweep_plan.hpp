#pragma once

#include "core/studies/sweep/carried_starts.hpp"
#include "core/studies/sweep/measure_evaluator.hpp"

namespace chaoslab {

/// All that is settled before a sweep of one measure begins.
struct SweepPlan {
    /// Chooses the solver for the study's first measure. The study must have been checked.
    SweepPlan(const System& system, const Study& study);

    /// The values of a run. A carried one may first have to make those before it.
    [[nodiscard]] Values caseOf(std::size_t run, Values base, Cancellation cancellation) const;

    /// Whether a varied key has no effect with the other values. Twins use the `spread` of copies.
    [[nodiscard]] bool isIdle(const Key& key) const { return !key.appliesTo(values) && key.id != "spread"; }

    /// The run that is computed in this place.
    [[nodiscard]] std::size_t runInTurn(std::size_t turn) const;

    SweepStudy sweep;
    SweepCases cases;
    SweepGrid grid;
    Values values; ///< with the method and step that every cell uses
    Description description;
    MeasureEvaluator evaluator;    ///< for a chaotic fraction, it reads the regime of each start
    bool reshapes = false;         ///< whether the keys and channels differ from cell to cell
    bool sameParameters = false;   ///< whether only starting values vary
    std::size_t cellsTogether = 1; ///< in one task

    /// Whether the user has chosen a log scale across and upwards, on which a fitted line must be straight.
    std::array<std::optional<bool>, 2> logScales;

    /// The axes that, reversed together, lead from each cell to one with the same result. Often none.
    std::array<bool, 2> mirroredAxes{};

    // For a sweep that carries its runs on. All its measures and both its directions share the starts.
    std::shared_ptr<CarriedStarts> carried;
    std::size_t firstCarriedStep = 0;
};

} // namespace chaoslab
