#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// The study's method. Without one, a step asks for RK4 and a tolerance for the system's most accurate
/// method. Nothing if the choice is left to the study.
std::optional<Method> methodAsked(const System& system, const Study& study);

/// Whether the method that was asked for leaves a use for "dt" or "tolerance". True of any other key.
bool suitsMethod(const System& system, const Study& study, std::string_view key);

/// The study's values for a single copy, with the method, step and tolerance that it really uses. Throws
/// InputError for a method or a step that the system cannot take.
Values solverValues(const System& system, const Study& study);

} // namespace chaoslab
