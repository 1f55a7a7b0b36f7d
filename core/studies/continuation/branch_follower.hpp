#pragma once

#include "core/studies/continuation/branch.hpp"

namespace chaoslab::structure {

/// Where a branch starts, with the way to go as its tangent.
struct Seed {
    enum class Origin : std::uint8_t { Found, BranchPoint, Hopf, Doubling };

    Solution solution;
    Origin origin = Origin::Found;
    double step = 0.01; ///< the first
    int generation = 0;
    BranchPoint parent;     ///< the point at which it splits off, unless it was found by itself
    bool mayBeKnown = true; ///< false for the second half of a branch that is followed both ways
};

struct FollowedBranch {
    Branch branch; ///< without points if it is known already
    std::vector<Seed> seeds;
    std::vector<std::pair<double, Text>>
        missed; ///< the key and the reason, where not all seeds could be made
    bool closed = false;
};

/// By pseudo-arclength, until it leaves the range, meets a `known` branch, or cannot go on. `reached` is told
/// each key.
FollowedBranch followBranch(Corrector& corrector, const Seed& seed, std::span<const Branch> known,
                            Index plotted, const std::function<void(double key)>& reached);

} // namespace chaoslab::structure
