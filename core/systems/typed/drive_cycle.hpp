#pragma once

#include "core/formula/tape.hpp"
#include "core/model/values.hpp"

namespace chaoslab {

/// When typed equations repeat in time, as far as their sines and cosines show it.
class DriveCycle {
public:
    /// The text must be valid.
    explicit DriveCycle(std::string_view equations);

    /// It is 0 if they do not change with time. Nothing if time enters in another way, or if the frequencies
    /// are not multiples of the lowest.
    [[nodiscard]] std::optional<double> period(const Values& values) const;

private:
    std::vector<std::string> parameters_;
    std::optional<Tape> frequencies_;
};

} // namespace chaoslab
