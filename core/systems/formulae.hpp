#pragma once

#include "core/model/formulae.hpp"

// Each system's equations for a reader. They leave out the terms whose factor is exactly 0, and so keep those
// whose factor is NaN, which stands for a hidden value.

namespace chaoslab {

Formulae ballFormulae(const Values& values);
Formulae doublePendulumFormulae(const Values& values);
Formulae drivenPendulumFormulae(const Values& values);
Formulae lorenzFormulae(const Values& values);
Formulae tickWheelFormulae(const Values& values);
Formulae waterWheelFormulae(const Values& values);

} // namespace chaoslab
