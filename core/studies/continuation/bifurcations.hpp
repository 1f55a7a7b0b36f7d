#pragma once

#include "core/studies/continuation/branch.hpp"

namespace chaoslab::structure {

/// A bifurcation between two neighbouring solutions.
struct Located {
    Solution solution;
    Bifurcation kind;
    double share;          ///< of the way from the first
    bool marginal;         ///< false where a branch only turns round on another, as in a pitchfork
    bool multiple = false; ///< several eigenvalues cross at once
    Complex critical;      ///< the eigenvalue that crosses
};

/// In their order along the branch. The two solutions have the same legs. Nothing if one cannot be located,
/// as when the step has jumped to another branch.
std::optional<std::vector<Located>> bifurcationsBetween(Corrector& corrector, const Solution& a,
                                                        const Solution& b);

} // namespace chaoslab::structure
