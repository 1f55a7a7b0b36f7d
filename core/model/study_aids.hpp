#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// The states of one `energy`, in a system with two degrees of freedom.
struct EnergySurface {
    /// What keeps the energy from being constant; nothing if it is.
    std::optional<Text> (*whyNot)(const Values& values);

    /// From that of rest, which is excluded, to the most that its keys can hold.
    Range (*energies)(const Values& values);

    /// An energy at which the motion is neither feeble nor violent.
    double (*typical)(const Values& values);

    /// The State keys of a point of the surface. The unit cube of `place` covers it all.
    Values (*start)(const Values& values, double energy, std::array<double, 3> place);

    /// The State keys in which the `kinetic` energy is quadratic.
    std::array<std::string_view, 2> velocities;
};

/// A symmetry for any parameters: with these State keys negated, a motion becomes its mirror image.
struct Mirror {
    std::vector<std::string_view> keys;
    std::vector<std::string_view> unchanged; ///< channels that are the same in both
};

struct Kernels;

/// What a system declares for studies. Each is optional: studies ask for a capability, never for a system.
struct StudyAids {
    /// Studies that give a good picture for these values.
    std::vector<ReadyStudy> (*ready)(const Values& values) = nullptr;

    /// The period of the force that drives it, s.
    double (*drivePeriod)(const Values& values) = nullptr;

    /// The key that turns that force off when it is 0.
    std::string_view driveStrength;

    // For sections.

    /// Pairs of channels to plot, the best first. Without any, a section shows the first of the state.
    std::vector<Series> sectionAxes;

    std::optional<EnergySurface> energySurface;

    // For sweeps and exponents.

    /// `kernelsOf<S>()`: lanes, tangent vectors and the flip condition of a flow.
    const Kernels* kernels = nullptr;

    /// A quicker run, for an exponent by two nearby runs. Only its state is read, and edited whole.
    std::unique_ptr<Trajectory> (*startForExponent)(const Values& values) = nullptr;

    /// Whether nothing is lost with these values. Chaos can then pause, but never end.
    bool (*isLossless)(const Values& values) = nullptr;

    /// For a rule whose switches hide from the smallest errors: the sizes between which an error is followed.
    std::optional<Range> finiteErrors;

    /// The channel whose changes of sign are reversals.
    std::string_view reversing;

    /// It must leave flips and reversals as they are.
    std::optional<Mirror> mirror;
};

} // namespace chaoslab
