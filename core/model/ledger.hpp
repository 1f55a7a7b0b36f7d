#pragma once

#include "core/model/description.hpp"

namespace chaoslab {

struct Energy {
    double kinetic = 0;
    double potential = 0;

    [[nodiscard]] double total() const { return kinetic + potential; }
};

/// Appends `kinetic`, `potential` and `energy`, and the ready-made chart `energy`.
void describeEnergy(Description& description, double chartSpan);

/// The same, then `heat`, `work`, `balance` and `energy_error`, and their charts. These are
/// the last of a system's own channels, and the solver fills them.
void describeLedger(Description& description, double chartSpan);

} // namespace chaoslab
