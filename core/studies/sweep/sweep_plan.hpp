#pragma once

#include "core/studies/sweep/measure_evaluator.hpp"
#include "core/studies/sweep/sweep_grid.hpp"

namespace chaoslab {

/// The cells of a sweep, with their keys spelt as the system spells them. Throws InputError if the study
/// makes no sense, or a cell holds an invalid value.
SweepGrid checkedGrid(const System& system, const Study& study);

/// All that is settled before a sweep begins.
struct SweepPlan {
    /// Checks the study, and chooses its solver.
    SweepPlan(const System& system, const Study& study);

    SweepGrid grid;
    Values values; ///< with the method and step that every cell uses
    Description description;
    MeasureEvaluator evaluator;
    bool reshapes = false;         ///< whether the keys and channels differ from cell to cell
    bool sameParameters = false;   ///< whether only starting values vary
    std::size_t cellsTogether = 1; ///< in one task

    /// The axes that, reversed together, lead from each cell to one with the same result. Often none.
    std::array<bool, 2> mirroredAxes{};
};

} // namespace chaoslab
