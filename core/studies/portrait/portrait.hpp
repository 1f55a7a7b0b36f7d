#pragma once

#include "core/studies/structure/equilibrium_search.hpp"
#include "core/studies/study_plot.hpp"

namespace chaoslab::structure {

/// What a phase portrait shows. The variables that are on no axis have their starting values.
struct PortraitPlan {
    std::array<Index, 2> axes{}; ///< if the system has only one variable, its rate or next value goes up
    StudyRegion region;
    std::vector<Point> through;
    bool fromStart = true; ///< whether the trajectory from the start is drawn too
    Effort effort = Effort::Thorough;
};

struct Portrait {
    StudyPlot
        plot; ///< with its caveats, and without the names of its axes. Its last traces mark the equilibria
    std::vector<Equilibrium> equilibria;
};

Portrait drawPortrait(const Dynamics& dynamics, const PortraitPlan& plan, Cancellation cancellation);

/// A region with room for the equilibria, the motion from the start and the separatrices. A variable that has
/// a range `within` keeps it.
StudyRegion usualRegion(const Dynamics& dynamics, std::array<Index, 2> axes,
                        std::span<const VariableRange> within, Cancellation cancellation);

/// The state at a point of the portrait.
Vector stateAt(const Dynamics& dynamics, std::array<Index, 2> axes, Point point);

} // namespace chaoslab::structure
