#pragma once

#include "core/model/cancellation.hpp"

namespace chaoslab {

/// Makes a closed pipe end the program quietly, and a limit on file size a failure like a full disk.
void prepareSignals();

/// From now on Ctrl+C cancels the work, so that it can remove its temporary files.
Cancellation cancelOnInterrupt();

/// Ends the program as the signal that cancelled the work would have, so that a shell's loop stops too.
[[noreturn]] void endAsInterrupted();

} // namespace chaoslab
