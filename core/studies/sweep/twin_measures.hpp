#pragma once

#include "core/studies/crossings.hpp"
#include "core/studies/sweep/measures.hpp"

// The measures that compare a run with another. They start their own, and throw WorkError if one diverges.

namespace chaoslab {

/// The size of the channel's error at the end of the watch, against the most accurate method at its tightest
/// tolerance. The system must have methods.
CellReading finalError(const ChannelWatch& watch, const Values& values);

/// How long a twin takes to part visibly. It leaves at the start of the watch, `spread` away in `spread_key`.
CellReading partingTime(const ChannelWatch& watch, const Values& values);

} // namespace chaoslab
