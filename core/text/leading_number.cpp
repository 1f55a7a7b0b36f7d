#include "core/text/leading_number.hpp"

#include <fast_float/fast_float.h>

#include <cmath>

namespace chaoslab {

// Apple's library has no std::from_chars for doubles. Only some releases of fast_float report the range.
LeadingNumber leadingNumber(std::string_view text) {
    double value = 0;
    const char* end = fast_float::from_chars(text.data(), text.data() + text.size(), value).ptr;
    const std::string_view digits(text.data(), static_cast<std::size_t>(end - text.data()));
    const bool underflows = value == 0 && digits.find_first_of("123456789") < digits.find_first_of("eE");
    return {value, digits.size(), !std::isinf(value) && !underflows};
}

} // namespace chaoslab
