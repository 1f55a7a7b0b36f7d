#pragma once

#include <cstdio>

// What the command line needs of the operating system, and neither Qt nor the standard library gives.
// posix.cpp and windows.cpp each implement it, without Qt.

namespace chaoslab::platform {

/// Makes the standard streams carry bytes unchanged and text as UTF-8. Where there are signals, a closed pipe
/// ends the program quietly, and a limit on file size is a failure like a full disk.
void prepareStreams();

bool isTerminal(std::FILE* stream);

/// From now on Ctrl+C, a request to end, or the closing of the terminal calls `note` instead of ending the
/// program. It may be called in a signal handler or on another thread.
void catchInterrupts(void (*note)());

/// Ends the program as the last interrupt would have, so that a shell's loop stops too.
[[noreturn]] void endAsInterrupted();

} // namespace chaoslab::platform
