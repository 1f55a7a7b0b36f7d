#include "app/interruption.hpp"

#include "core/io/files.hpp"

#include <chrono>
#include <csignal>
#include <cstdlib>

namespace chaoslab {
namespace {

std::atomic<bool> interrupted = false;
volatile std::sig_atomic_t interruptingSignal = SIGINT;
std::atomic<std::chrono::steady_clock::time_point> interruptedAt;
std::atomic_flag watchIsOver;

void endWatch() {
    watchIsOver.test_and_set();
    watchIsOver.notify_all();
}

void noteInterrupt(int number) {
    const auto now = std::chrono::steady_clock::now();
    interruptingSignal = number;
    if (!interrupted) {
        interruptedAt = now;
        interrupted = true;
        endWatch();
    } else if (now - interruptedAt.load() > std::chrono::seconds(1)) { // one key press may arrive twice
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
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

void writeUnlessInterrupted(const QString& path, const QByteArray& bytes) {
    const Cancellation cancellation = cancelOnInterrupt();
    OutputFile file(path);
    file.write(bytes);
    cancellation.check();
    file.commit();
}

void endAsInterrupted() {
    std::signal(interruptingSignal, SIG_DFL);
    std::raise(interruptingSignal);
    std::_Exit(1);
}

InterruptWatch::InterruptWatch(std::function<void()> react)
    : thread_([react = std::move(react)] {
          watchIsOver.wait(false);
          if (interrupted) {
              react();
          }
      }) {}

InterruptWatch::~InterruptWatch() {
    endWatch();
    thread_.join();
}

} // namespace chaoslab
