#pragma once

#include "core/text/text.hpp"

#include <cstdint>

namespace chaoslab {

/// Why a cell of a sweep is empty, or is not quite what its measure promises.
enum class Remark : std::uint8_t {
    None,
    Diverged,
    CutShort,
    Undefined,
    NoFlip,
    Merged,
    ChaosEnded,
    Undecided,
    AtRest,
    TooFewSwings,
    NoRepeat,
    Creeping,
    Winding,
    NoFlash
};

/// A warning about %1 of %2 cells. That of `CutShort` has the number of points kept as %3.
Text warningOf(Remark remark);

/// What a measure found in one case.
struct CellReading {
    std::vector<double> values; ///< one number or none, or the points of `peaks` and `strobe`
    Remark remark = Remark::None;
};

} // namespace chaoslab
