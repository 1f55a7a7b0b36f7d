#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// The study's values for a single copy, with the method, step and tolerance that it really uses. A step
/// without a method asks for RK4. Throws InputError for a method or a step that the system cannot take.
Values solverValues(const System& system, const Study& study);

} // namespace chaoslab
