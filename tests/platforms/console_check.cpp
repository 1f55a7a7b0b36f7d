// Prints its argument, interrupts itself, and ends as the program would. console_check.cmake watches it.
#include "app/platform/platform.hpp"

#include <atomic>
#include <chrono>
#include <span>
#include <thread>

#ifdef _WIN32
#include <windows.h>
#else
#include <csignal>
#endif

int main(int argc, char** argv) {
    using namespace chaoslab::platform;
    static std::atomic<bool> noted = false;
#ifdef _WIN32
    FreeConsole(); // Ctrl+C goes to every program that shares one
    AllocConsole();
    SetConsoleCtrlHandler(nullptr, FALSE); // whoever started it may have turned Ctrl+C off
#endif
    prepareStreams();
    catchInterrupts([] { noted = true; });
#ifdef _WIN32
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
#else
    std::raise(SIGTERM);
#endif
    for (int tries = 0; !noted && tries < 1000; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    std::printf("%s\n%s %s\n", std::span(argv, static_cast<std::size_t>(argc)).back(),
                isTerminal(stdout) ? "terminal" : "file", noted ? "interrupted" : "undisturbed");
    std::fflush(stdout);
    endAsInterrupted();
}
