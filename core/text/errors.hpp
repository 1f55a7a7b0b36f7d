#pragma once

#include "core/text/text.hpp"

#include <stdexcept>

namespace chaoslab {

/// A fault whose message is meant for the user.
class Error : public std::runtime_error {
public:
    explicit Error(const Text& message) : std::runtime_error(message.str()) {}
};

/// What the user gave cannot be used. Exit status 2.
class InputError : public Error {
public:
    using Error::Error;

    /// The same fault, with the place where it was found put in front.
    [[nodiscard]] InputError within(std::string_view place) const {
        return InputError(Text::tr("%1: %2").arg(place).arg(what()));
    }
};

/// Good input, but the work failed: a full disk, a run that diverged. Exit status 1.
class WorkError : public Error {
public:
    using Error::Error;
};

/// What to tell the user about an exception. The standard library's own words, such as "std::bad_alloc", are
/// not for them.
std::string causeOf(const std::exception& failure);
std::string causeOf(const std::exception_ptr& failure);

/// Remarks on input that was accepted but may not be what the user meant.
using Warnings = std::vector<std::string>;

inline void warn(Warnings& warnings, const Text& remark) {
    warnings.push_back(remark.str());
}

/// Runs `read`, and names `place` in any InputError that it throws.
template <class Read>
decltype(auto) readingFrom(std::string_view place, Read&& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw error.within(place);
    }
}

} // namespace chaoslab
