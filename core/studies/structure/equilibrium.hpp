#pragma once

#include "core/studies/structure/dynamics.hpp"

namespace chaoslab::structure {

enum class EquilibriumType : std::uint8_t {
    StableNode,
    UnstableNode,
    StableSpiral,
    UnstableSpiral,
    Saddle,
    SaddleFocus,
    Centre,
    Degenerate
};

enum class Stability : std::uint8_t { Stable, Unstable, Undecided };

/// A state that stays as it is: a fixed point of a flow or a map.
struct Equilibrium {
    Vector state;
    Matrix jacobian;                  ///< of the rates, or of a map's rule
    std::vector<Complex> eigenvalues; ///< the least stable first; `missing` if there is no Jacobian
    EquilibriumType type = EquilibriumType::Degenerate;
    Stability stability = Stability::Undecided;

    int freedom = 0;          ///< 1 if it stands for a line of equilibria, and more for a surface
    std::vector<Vector> line; ///< the points of such a line
    Vector nudged;            ///< a little way off, along the least stable direction
};

/// `singular` says that an eigenvalue of a flow is 0, or one of a map is 1, as far as can be told.
Equilibrium classified(const Dynamics& dynamics, const Vector& state, bool singular);

/// Positive for what grows: the real part of a flow's eigenvalue, and the like for a multiplier.
double growthOf(Complex value, bool multiplier);

/// The fastest growth first, and of a pair the one above the real axis.
std::vector<Complex> sortedByGrowth(std::vector<Complex> values, bool multipliers);

/// Whether it turns by more than rounding could make a double real one do.
bool isComplex(Complex value);

/// Its word in a table, and its name for a reader, for each type in order.
const std::vector<Choice>& equilibriumTypes();

/// "Saddle", "Line of equilibria".
std::string nameOf(const Equilibrium& equilibrium);

/// A small swing in which all the coordinates of a mechanical system move at one frequency.
struct NormalMode {
    double frequency; ///< angular
    Vector shape;     ///< its `largest` coordinate is 1
    Index largest;
};

/// The slowest first. There are none unless the system is mechanical and the equilibrium holds it.
std::vector<NormalMode> normalModesOf(const Dynamics& dynamics, const Equilibrium& equilibrium);

} // namespace chaoslab::structure
