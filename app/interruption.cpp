#include "app/interruption.hpp"

#include <csignal>
#include <cstdlib>

namespace chaoslab {
namespace {

std::atomic<bool> interrupted = false;
volatile std::sig_atomic_t interruptingSignal = SIGINT;

void noteInterrupt(int number) {
    interruptingSignal = number;
    interrupted = true;
}

void catchUnlessIgnored(int number) {
    if (std::signal(number, noteInterrupt) == SIG_IGN) {
        std::signal(number, SIG_IGN);
    }
}

} // namespace

void prepareSignals() {
#ifndef _WIN32
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

Cancellation cancelOnInterrupt() {
    catchUnlessIgnored(SIGINT);
    catchUnlessIgnored(SIGTERM);
#ifndef _WIN32
    catchUnlessIgnored(SIGHUP);
#endif
    return Cancellation(interrupted);
}

void endAsInterrupted() {
    std::signal(interruptingSignal, SIG_DFL);
    std::raise(interruptingSignal);
    std::_Exit(1);
}

} // namespace chaoslab
