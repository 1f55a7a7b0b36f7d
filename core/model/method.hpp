#pragma once

#include <cstdint>

namespace chaoslab {

/// The fixed-step methods first, and each kind in order of accuracy.
enum class Method : std::uint8_t { Euler, SemiImplicitEuler, Rk4, Dopri5, Taylor };

inline constexpr Method lastFixedStepMethod = Method::Rk4;

} // namespace chaoslab
