#pragma once

#include "ui/theme/theme.hpp"

namespace chaoslab::ui {

/// The colour of a study's curve or category. The first 16 can be told apart with any of the three kinds of
/// colour blindness; later ones repeat those in other shades.
QColor traceColour(std::size_t place, const Theme& theme);

/// The first that a phase portrait leaves free.
inline QColor runColourInPortrait(const Theme& theme) {
    return traceColour(4, theme);
}

/// From 0 to 1 along viridis, by van der Walt and Smith: equal steps look equal, also in grey and to the
/// colour-blind. In print it goes from black to light grey.
QRgb scaleColour(double share, const Theme& theme);

} // namespace chaoslab::ui
