#pragma once

#include "core/studies/structure/state_space.hpp"

namespace chaoslab::structure {

/// A system's smooth equations with one set of values. It is for one thread.
class Dynamics {
public:
    /// The `space` must outlive it. Throws InputError if the equations are not smooth with these values.
    Dynamics(const StateSpace& space, Values values);

    [[nodiscard]] Vector start() const { return space.scaled(equations.start); }

    /// The rates of a flow, or what one step of a map adds to the state.
    [[nodiscard]] Vector change(const Vector& state, double time = 0) const;

    /// The Jacobian of `change`, at time 0.
    [[nodiscard]] Matrix jacobian(const Vector& state) const;

    /// Whether time really has an effect with these values.
    [[nodiscard]] bool isDriven() const;

    /// Throws InputError, with what to do instead, if the equations change with time and do not repeat.
    void checkRepeats() const;

    /// Likewise, if they change with time at all.
    void checkUndriven() const;

    /// The period of the drive, or else a map's step. Every period of an orbit is a multiple of it.
    [[nodiscard]] double beat() const;

    /// `missing` if the system has no such channel.
    [[nodiscard]] double energy(const Vector& state) const;
    [[nodiscard]] Vector energyGradient(const Vector& state) const;
    [[nodiscard]] bool conservesEnergy() const;

    /// The State keys with which a run starts from there.
    [[nodiscard]] Values keysAt(const Vector& state) const;

    /// Fills in the variables and the clocks of what `equations` take.
    void spellOut(const Vector& state, double time, std::span<double> x) const;

    const StateSpace& space;
    const Values values;
    const Linearisation equations;

private:
    [[nodiscard]] bool differsBetween(double time, double other, int sample, double share) const;

    std::vector<double> clockRates_;
    mutable std::vector<double> in_, out_;
};

/// Why a study that needs equations that repeat in time, or that never change, cannot be made; nothing if it
/// can.
std::optional<Text> whyNoOrbits(const System& system, const Values& values);
std::optional<Text> whyNoEquilibria(const System& system, const Values& values);

} // namespace chaoslab::structure
