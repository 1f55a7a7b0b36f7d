#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// Gives a random number from 0 to 1 at each call.
using RandomShare = std::function<double()>;

/// The states of one `energy`, in a system with two degrees of freedom.
struct EnergySurface {
    /// What keeps the energy from being constant; nothing if it is.
    std::function<std::optional<Text>(const Values& values)> whyNot;

    /// From that of rest, which is excluded, to the most that its keys can hold.
    std::function<Range(const Values& values)> energies;

    /// An energy at which the motion is neither feeble nor violent.
    std::function<double(const Values& values)> typical;

    /// The State keys of a point of the surface. The unit cube of `place` covers it all.
    std::function<Values(const Values& values, double energy, std::array<double, 3> place)> start;

    /// Those of a random point, even in Liouville's measure. Throws InputError if it finds none.
    std::function<Values(const Values& values, double energy, const RandomShare& random)> randomStart;

    /// The State keys in which the `kinetic` energy is quadratic. They are empty if there is no such channel.
    std::array<std::string, 2> velocities;
};

/// A symmetry for any parameters: with these State keys negated, a motion becomes its mirror image.
struct Mirror {
    std::vector<std::string> keys;
    std::vector<std::string> unchanged; ///< channels that are the same in both
};

/// A line that theory draws between two kinds of motion.
struct TheoryBoundary {
    Text name;

    /// It is zero on the line, changes sign across it, and is `missing` where the theory has no such line.
    std::function<double(const Values& values)> side;
};

class PerturbationTracker;
struct Kernels;
struct SmoothForm;

/// What a system declares for studies. Each is optional: studies ask for a capability, never for a system.
struct StudyAids {
    /// Studies that give a good picture for these values.
    std::function<std::vector<ReadyStudy>(const Values& values)> ready;

    /// The period of the force that drives it, s.
    std::function<double(const Values& values)> drivePeriod;

    /// The key that turns that force off when it is 0.
    std::string driveStrength;

    // For sections.

    /// Pairs of channels to plot, the best first. Without any, a section shows the first of the state.
    std::vector<Series> sectionAxes;

    std::optional<EnergySurface> energySurface;

    // For sweeps and exponents.

    /// Lanes, tangent vectors and the flip condition. `makeSystem` fills them in.
    Shared<Kernels> kernels;

    /// Its own way to the largest exponent. It gives null for values at which the usual ways are to be taken.
    std::function<std::unique_ptr<PerturbationTracker>(const Values& values)> trackErrors;

    /// The same system for large sweeps: it runs faster, rounds differently, and allows edits of its state
    /// only.
    Shared<System> quickForm;

    /// Whether nothing is lost with these values. Chaos can then pause, but never end.
    std::function<bool(const Values& values)> isLossless;

    /// For a rule whose switches hide from the smallest errors: the sizes between which an error is followed.
    std::optional<Range> finiteErrors;

    /// State keys that only events change. An error put into one would stay for ever, so none is.
    std::vector<std::string> counters;

    /// The channel whose changes of sign are reversals.
    std::string reversing;

    /// Of a wheel, whose motion is the same if its buckets change places: the channels that tell that motion,
    /// its rate first. Regimes and attractors are judged by them and not by the state.
    std::vector<std::string> wheelChannels;

    /// Whether a system at rest, with these channels, is stuck where a smoother one would move on.
    std::function<bool(const Values& values, std::span<const double> channels)> isStalled;

    /// For maps of regimes and exponents.
    std::vector<TheoryBoundary> boundaries;

    /// It must leave flips and reversals as they are.
    std::optional<Mirror> mirror;

    /// For equilibria, portraits, orbits and continuation, in place of its own equations.
    Shared<SmoothForm> smoothForm;
};

} // namespace chaoslab
