#include "app/platform/platform.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <initializer_list>

#include <unistd.h>

namespace chaoslab::platform {
namespace {

std::atomic<void (*)()> interruptListener;
std::atomic<int> lastSignal = SIGINT;

void passSignalOn(int number) {
    lastSignal = number;
    interruptListener.load()();
}

} // namespace

void prepareStreams() {
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void catchInterrupts(void (*note)()) {
    interruptListener = note;
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(number, passSignalOn) == SIG_IGN) { // as nohup asks
            std::signal(number, SIG_IGN);
        }
    }
}

void endAsInterrupted() {
    const int number = lastSignal;
    std::signal(number, SIG_DFL);
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_UNBLOCK, &all, nullptr); // it is blocked while its handler runs
    std::raise(number);
    std::_Exit(1);
}

} // namespace chaoslab::platform
