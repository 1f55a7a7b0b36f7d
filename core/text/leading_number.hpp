#pragma once

#include <string_view>

namespace chaoslab {

struct LeadingNumber {
    double value = 0;
    std::size_t length = 0; ///< 0 if the text does not begin with a number
    bool inRange = true;    ///< if not, the value is infinite or zero
};

/// The number with which a text begins, correctly rounded, whatever the locale.
LeadingNumber leadingNumber(std::string_view text);

} // namespace chaoslab
