#pragma once

#include "core/model/description.hpp"

namespace chaoslab::pendulum {

/// The channels, in the order of the description.
enum Column : std::uint8_t { Theta1, Theta2, Omega1, Omega2, X1, Y1, X2, Y2, RelX, RelY, P1, P2 };

Description describe(const Values& values);

} // namespace chaoslab::pendulum
