#pragma once

#include "core/studies/continuation/corrector.hpp"

// What the follower of a branch watches in a cycle, to choose its steps and to know its end.

namespace chaoslab::structure {

/// A sum over the multipliers. It changes smoothly even where they change places, and hardly at all far from
/// the unit circle.
double spectralLevel(const Solution& solution);

/// How far, in steps such as this one, the next may go before a complex pair of multipliers reaches the real
/// axis. A narrow range of instability may lie there.
double wayToResonance(const Solution& before, const Solution& after);

/// From several points of a cycle to those half a period later; for a free cycle, as shares of its size. They
/// vanish where it ends in a doubling. There are none if it has no lap, or its period cannot be halved.
Vector halfGapsOf(const Corrector& corrector, const Solution& solution);

/// As it does near a homoclinic orbit. A canard's period also grows while the key stands still, but it keeps
/// clear.
bool grazesEquilibrium(const Corrector& corrector, const Solution& solution);

} // namespace chaoslab::structure
