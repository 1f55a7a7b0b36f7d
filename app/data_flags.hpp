#pragma once

#include "app/invocation.hpp"
#include "core/run/measurement.hpp"

namespace chaoslab {

/// `--map`, and the flags that say how a measured file's angles and positions are meant.
std::vector<Flag> dataFlags();

/// The DATA argument in the terms of `run`, as those flags say. Prints its warnings.
Measurement measurementFor(const Invocation& invocation, const Run& run);

} // namespace chaoslab
