// A libFuzzer harness for the value parser: see docs/testing.md.

#include "core/math/quantity_parser.hpp"
#include "tests/fuzz/require.hpp"

#include <bit>
#include <cmath>

namespace chaoslab {
namespace {

void checkQuantity(std::string_view text, Unit unit, AngleUnit bareAngles) {
    Warnings warnings;
    double value = 0;
    if (refuses([&] { value = parseQuantity(text, unit, &warnings, bareAngles); })) {
        return;
    }
    require(std::isfinite(value), "a finite value");
    // Outside `refuses`: to refuse this would be a fault.
    const double again = parseQuantity(exactNumber(value) + ' ' + std::string(asciiName(unit)), unit);
    require(std::bit_cast<std::uint64_t>(again) == std::bit_cast<std::uint64_t>(value),
            "written with its unit, it reads back to the same bits");
}

void checkText(std::string_view text) {
    // The length picks the unit, and spaces change nothing but the length.
    constexpr std::size_t units = static_cast<std::size_t>(Unit::DegreePerTick) + 1;
    checkQuantity(text, static_cast<Unit>(text.size() % units), AngleUnit::Radians);
    checkQuantity(text, Unit::Radian, AngleUnit::Degrees);
    if (double count = 0; !refuses([&] { count = parseWholeNumber(text); })) {
        require(std::isfinite(count) && count == std::round(count), "a whole number");
    }
}

} // namespace
} // namespace chaoslab

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chaoslab::checkText({reinterpret_cast<const char*>(data), size});
    return 0;
}
