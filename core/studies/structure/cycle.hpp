#pragma once

#include "core/studies/structure/motion.hpp"

// Periodic orbits by multiple shooting: a lap is cut into legs, so that no error grows much within one.

namespace chaoslab::structure {

/// A periodic orbit, or a guess at one.
struct Cycle {
    std::vector<Vector> nodes;  ///< where each leg starts
    std::vector<double> shares; ///< and when, as a share of the period; the first is 0
    double period = 0;
    int beats = 0; ///< how many periods of the drive or steps of the map that is; 0 for a free flow

    [[nodiscard]] bool isFree() const { return beats == 0; }

    /// The nodes one after the other, and then the logarithm of a free period. Its length does not grow with
    /// the number of nodes.
    [[nodiscard]] Vector packed() const;

    /// With the same legs. Any numbers after those are left out.
    [[nodiscard]] Cycle unpacked(const Vector& numbers) const;

    /// Twice round.
    [[nodiscard]] Cycle doubled() const;
};

/// What came of following each leg of a Cycle. Throws WorkError if one diverges, or takes too many steps.
class Lap {
public:
    Lap(const Cycle& cycle, Motion& motion);

    /// The Jacobian of the `gaps` by the packed cycle. The motion must have had one.
    [[nodiscard]] Matrix jacobian() const;

    /// The largest first. A free cycle's 1, along itself, is left out.
    [[nodiscard]] std::vector<Complex> multipliers() const;

    /// Whether an error grows so much within a leg that the cycle should be `recut`.
    [[nodiscard]] bool isStrained() const;

    /// The same cycle, with legs that suit it. The first node stays.
    [[nodiscard]] Cycle recut() const;

    Cycle cycle;
    Path path;
    Vector gaps; ///< from each leg's end to the next node

private:
    /// A stretch so short that its Jacobian loses no direction in the rounding of another.
    struct Piece {
        Matrix jacobian;
        std::size_t end; ///< its last sample of the path
        bool endsLeg;
    };

    std::vector<Piece> pieces_;
};

// These need no Jacobian, and cost much less.
Vector gapsOf(const Cycle& cycle, Motion& motion);
Path pathOf(const Cycle& cycle, Motion& motion);

/// The row that keeps a free cycle's nodes from sliding along it, for a change of the packed cycle.
Vector slidingOf(const Cycle& cycle, const Dynamics& dynamics);

} // namespace chaoslab::structure
