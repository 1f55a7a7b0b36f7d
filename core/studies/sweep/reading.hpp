#pragma once

#include "core/text/text.hpp"

#include <cstdint>

namespace chaoslab {

/// Why a cell of a sweep is empty, or is not quite what its measure promises.
enum class CellRemark : std::uint8_t {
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
Text warningOf(CellRemark remark);

/// What a measure found in one case.
struct CellReading {
    std::vector<double> values; ///< one number or none, or the points of `peaks` and `strobe`
    CellRemark remark = CellRemark::None;
};

} // namespace chaoslab
