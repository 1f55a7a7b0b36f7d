#pragma once

#include <exception>
#include <string>

namespace chaoslab {

/// What to tell the user about an exception. The standard library's own words, such as "std::bad_alloc", are
/// not for them.
std::string causeOf(const std::exception& failure);
std::string causeOf(const std::exception_ptr& failure);

} // namespace chaoslab
