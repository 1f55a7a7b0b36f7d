#pragma once

#include <cstdint>

namespace chaoslab {

/// A colour by its purpose. The theme decides what it looks like.
enum class Ink : std::uint8_t {
    Paper,  ///< the background
    Faint,  ///< grids and guides
    Muted,  ///< supports and secondary text
    Strong, ///< rods, frames and text
    First,  ///< six series colours that differ in lightness as well as in hue
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Water,
    Ground,
    Kinetic,
    Potential,
    Heat,
    Work,
};

/// A colour that the user chose, whatever the theme.
struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    bool operator==(const Rgb&) const = default;
};

} // namespace chaoslab
