#include "app/platform/platform.hpp"

#include <atomic>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace chaoslab::platform {
namespace {

std::atomic<void (*)()> interruptListener;
const UINT formerCodePage = GetConsoleOutputCP();

/// The console outlives the program.
void restoreCodePage() {
    SetConsoleOutputCP(formerCodePage);
}

BOOL WINAPI passEventOn(DWORD event) {
    const auto listener = interruptListener.load();
    if (!listener) {
        endAsInterrupted();
    }
    listener();
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE); // Windows ends the program when this returns, or else after five seconds
    }
    return TRUE;
}

} // namespace

void prepareStreams() {
    if (const int output = _fileno(stdout); output >= 0) { // a program without a console may have none
        _setmode(output, _O_BINARY);
    }
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(restoreCodePage);
    SetConsoleCtrlHandler(passEventOn, TRUE);
}

/// _isatty would also say yes to NUL.
bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    const int descriptor = _fileno(stream);
    return descriptor >= 0 &&
           GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)), &mode) != 0;
}

void catchInterrupts(void (*note)()) {
    interruptListener = note;
}

void endAsInterrupted() {
    restoreCodePage();
    TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
    std::abort();
}

} // namespace chaoslab::platform
