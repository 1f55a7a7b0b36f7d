#pragma once

#include "core/studies/structure/cycle.hpp"

namespace chaoslab::structure {

/// An equilibrium or a cycle at one value of the key. An equilibrium of a flow is one node with no period,
/// and a fixed point of a map is a cycle of one beat.
struct Solution {
    Cycle cycle;
    double key = 0;

    // The corrector fills these in.
    Vector tangent;                ///< of the branch, of unit length, for packed solutions
    std::vector<Complex> spectrum; ///< eigenvalues or multipliers, the least stable first
    std::shared_ptr<const Lap> lap;

    [[nodiscard]] bool isRest() const { return cycle.period == 0; }
};

/// Brings guesses onto a branch by Newton's method, with the key among the unknowns.
class Corrector {
public:
    Corrector(const StateSpace& space, Values values, Variation variation, Cancellation cancellation);

    [[nodiscard]] Dynamics dynamicsAt(double key) const;

    /// For a reader, to whom a key that is 0 but for rounding is 0.
    [[nodiscard]] double tidy(double key) const { return std::abs(key) < 1e-11 * keyScale ? 0 : key; }

    /// The cycle's numbers and then the key, in units that make the range about 1 long.
    [[nodiscard]] Vector packed(const Solution& solution) const;
    [[nodiscard]] Solution unpacked(const Solution& like, const Vector& numbers) const;

    /// The solution in the plane through the guess that is at right angles to `normal`, with its tangent on
    /// that side of the plane. It stops at a step below `tolerance`, or where rounding takes over.
    std::optional<Solution> corrected(const Solution& guess, const Vector& normal, double tolerance);

    /// The solution at the very key of the guess, with its tangent towards larger keys.
    std::optional<Solution> atItsKey(const Solution& guess);

    /// A cycle as it is, with its lap and its multipliers. Throws Error.
    [[nodiscard]] Solution evaluated(Solution solution) const;

    /// At a point where branches meet, the direction in which one of them leaves at right angles to `normal`.
    [[nodiscard]] Vector otherDirection(const Solution& at, const Vector& normal) const;

    /// The same solution with legs that suit it, and its tangent pointing the same way.
    std::optional<Solution> recut(const Solution& solution);

    const StateSpace& space;
    const Variation variation;
    const Range range;
    const double keyScale;
    const Cancellation cancellation;

    std::size_t work = 0; ///< the steps of all its laps, times the number of variables
    int lastIterations = 0;
    Text lastObstacle; ///< what stopped the latest correction, unless it merely did not converge

private:
    /// With a last row and a last fault that are left to the caller.
    struct Equations {
        Matrix jacobian;
        Vector faults;
        std::shared_ptr<const Lap> lap;
    };

    /// `byKey` is the derivative of the faults by the key. It is found if it is empty.
    [[nodiscard]] Equations equationsAt(const Solution& at, Vector& byKey, bool precise) const;

    Values values_;
};

} // namespace chaoslab::structure
