#pragma once

#include "core/solvers/kernels/kernels.hpp"
#include "core/studies/structure/linear_algebra.hpp"
#include "core/systems/typed/drive_cycle.hpp"

namespace chaoslab::structure {

struct Variable : Channel {
    Range usual;        ///< where the motion is expected
    double scale = 1;   ///< about the length of that, and a power of two
    bool turns = false; ///< whether a whole turn of it changes nothing
};

/// The variables of a system's smooth equations. A state is a Vector of their values, each divided by its
/// scale, so that no algorithm has to know of units.
class StateSpace {
public:
    static constexpr std::size_t mostVariables = 64;

    /// Throws InputError, with the reason and what to do instead, if the equations are not smooth.
    StateSpace(const System& system, const Values& values);
    StateSpace(const StateSpace&) = delete;

    [[nodiscard]] Index size() const { return std::ssize(variables); }
    [[nodiscard]] const Variable& operator[](Index i) const { return variables[static_cast<std::size_t>(i)]; }
    [[nodiscard]] bool isMap() const { return system.methods.empty(); }
    [[nodiscard]] std::optional<Index> find(std::string_view id) const;

    /// Throws InputError, which lists the variables.
    [[nodiscard]] Index indexOf(std::string_view id) const;

    [[nodiscard]] Vector scaled(std::span<const double> values) const;

    /// An angle is brought within half a turn of zero, and half a turn is positive.
    [[nodiscard]] double valueOf(const Vector& state, Index i) const;
    [[nodiscard]] std::vector<double> valuesOf(const Vector& state) const;

    /// `a` − `b`, without whole turns.
    [[nodiscard]] Vector apart(const Vector& a, const Vector& b) const;

    /// A state within the usual ranges. Successive numbers fill them evenly.
    [[nodiscard]] Vector sample(int number) const;

    /// The two variables that show the motion best; the same one twice if there is no other.
    [[nodiscard]] std::array<Index, 2> usualPlane() const;

    /// Throws InputError, as the constructor does.
    [[nodiscard]] Linearisation equationsFor(const Values& values) const;

    /// After which time the equations repeat: 0 if they never change, and `missing` if that is not known.
    [[nodiscard]] double drivePeriod(const Values& values) const;

    const System& system;
    const Description description;
    std::vector<Variable> variables;

private:
    [[nodiscard]] int repeatsWithin(const Linearisation& equations, double period) const;
    [[nodiscard]] bool repeatsEachTurn(const Linearisation& equations, Index angle) const;

    bool readsTime_ = false;
    int repeatsInDrive_ = 1;
    std::optional<DriveCycle> undeclaredDrive_;
};

} // namespace chaoslab::structure
