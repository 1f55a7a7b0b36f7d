#pragma once

#include "core/studies/continuation/corrector.hpp"

namespace chaoslab::structure {

enum class Bifurcation : std::uint8_t { None, Fold, Branch, Hopf, Doubling, Torus };

struct BranchPoint {
    double key = 0;
    Vector state;            ///< of a free cycle, the one at its highest peak
    double period = missing; ///< an equilibrium of a flow has none
    bool stable = false;
    Bifurcation bifurcation = Bifurcation::None;

    bool marginal = false; ///< its stability changes here
    bool borrowed = false; ///< it is a row of another branch, and only joins the two in the plot

    std::vector<double> heights; ///< of the plotted variable, in order: its peaks, or its value at each beat
    double lowest = missing;     ///< of that variable along a free cycle

    /// The same for any point of one cycle: its period, and means over it.
    Vector signature;
};

/// Whether it ends a stretch of one stability.
inline bool isOnTheEdge(const BranchPoint& point) {
    return point.marginal || point.borrowed || point.bifurcation != Bifurcation::None;
}

/// From this many doublings on, an orbit is followed only until it is clearly unstable.
inline constexpr int briefGeneration = 4;

struct Branch {
    std::vector<BranchPoint> points;
    int generation = 0;                           ///< how many doublings lead to it
    bool cycles = false;                          ///< as opposed to equilibria or fixed points
    std::vector<std::pair<double, Text>> endings; ///< the key and the reason, where it ends within the range
};

/// `plotted` is the variable whose heights are wanted.
BranchPoint pointOf(const Corrector& corrector, const Solution& solution, Index plotted);

/// Whether two points are of one solution, within a share of the usual ranges.
bool areAlike(const BranchPoint& a, const BranchPoint& b, double share);

/// Growth below this is rounding, as on a centre.
double neutralGrowth(const Solution& solution);

/// How many of its directions are unstable.
std::size_t instabilityOf(const Solution& solution);

} // namespace chaoslab::structure
