#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// Holds one lossless orbit to its energy, off which the solver's error would slowly carry it. The system
/// must have `StudyAids::energySurface`.
class EnergyKeeper {
public:
    /// How often `restore` is due, s.
    static constexpr double interval = 5;

    /// Without an `energy`, it is that at which `values` start.
    EnergyKeeper(const System& system, Values values, std::optional<double> energy);

    /// With a tolerance under which the energy drifts little in one interval.
    [[nodiscard]] const Values& values() const { return values_; }

    /// Scales the velocities so that the energy is right again, once it has drifted far enough to matter.
    /// Takes whole turns off an angle that has wound up, since a large number holds it less finely.
    void restore(Trajectory& trajectory);

    /// The trajectory's channels with those turns put back.
    [[nodiscard]] std::vector<double> continuous(std::span<const double> channels) const;

private:
    const System* system_;
    Values values_;
    Description description_;
    double energy_;
    std::vector<double> turnsTakenOff_; ///< for each channel
};

} // namespace chaoslab
