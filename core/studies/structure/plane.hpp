#pragma once

#include "core/studies/structure/equilibrium.hpp"
#include "core/studies/structure/motion.hpp"
#include "core/studies/study_plot.hpp"

// Draws states on the plane of a plot.

namespace chaoslab::structure {

/// Where a state lies in a plot.
using Projection = std::function<Point(const Vector& state)>;

/// On two variables. Angles keep their turns.
Projection projectionOn(const StateSpace& space, std::array<Index, 2> axes);

/// The part of a plane that is shown. Along an axis that turns, all that is drawn repeats with every turn.
struct PlaneView {
    StudyRegion region;
    std::array<bool, 2> turns{};

    /// Each copy of a point that is in view.
    void addPoint(StudyTrace& trace, Point point) const;

    /// Each stretch of a curve that is in view or near it, with gaps between.
    void addCurve(StudyTrace& trace, std::span<const Point> curve) const;
};

/// A flow's path, in pieces so short that it looks smooth in the `region`.
std::vector<Point> smoothCurve(const Path& path, const Projection& project, const StudyRegion& region);

/// Draws any lines of equilibria, and then gives each equilibrium one trace, which has its marks.
void addEquilibria(StudyPlot& plot, const Dynamics& dynamics, std::span<const Equilibrium> equilibria,
                   const Projection& project, const PlaneView& view);

/// "Eigenvalues: …", and any normal modes.
std::vector<std::string> detailsOf(const Dynamics& dynamics, const Equilibrium& equilibrium);

} // namespace chaoslab::structure
