#pragma once

#include "core/studies/continuation/branch.hpp"

namespace chaoslab::structure {

struct Diagram {
    std::vector<Branch> branches;
    Warnings caveats; ///< other than the endings of the branches
    Text whyNoCycles;
    bool deep = false; ///< whether a cascade was left, or its orbits were followed only briefly
};

struct DiagramPlan {
    bool orbits = false;
    bool driven = false; ///< a flow with a drive has only orbits, whose periods are multiples of the drive's
    Index plotted = 0;

    /// The state from which the system's own run goes on at a key, once the transient has passed.
    std::function<Vector(double key)> runAt;

    /// Told the share of the work that is done, and the diagram each time that it has grown.
    std::function<void(double share)> progressed;
    std::function<void(const Diagram&)> grown;
};

/// Whether a state is at rest at every moment, as a pendulum on a shaken pivot can be.
bool restsUnderDrive(const Dynamics& dynamics, const Vector& state);

/// Finds where branches start, and follows each one and all that split off from it.
Diagram followDiagram(Corrector& corrector, const DiagramPlan& plan);

} // namespace chaoslab::structure
