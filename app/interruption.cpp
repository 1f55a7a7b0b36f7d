#include "app/interruption.hpp"

#include "app/platform/platform.hpp"
#include "core/io/files.hpp"

#include <chrono>

namespace chaoslab {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<std::chrono::steady_clock::time_point> interruptedAt;
std::atomic_flag watchIsOver;

void endWatch() {
    watchIsOver.test_and_set();
    watchIsOver.notify_all();
}

void noteInterrupt() {
    const auto now = std::chrono::steady_clock::now();
    if (!interrupted) {
        interruptedAt = now;
        interrupted = true;
        endWatch();
    } else if (now - interruptedAt.load() > std::chrono::seconds(1)) { // one key press may arrive twice
        platform::endAsInterrupted();
    }
}

} // namespace

Cancellation cancelOnInterrupt() {
    platform::catchInterrupts(noteInterrupt);
    return Cancellation(interrupted);
}

void writeUnlessInterrupted(const QString& path, const QByteArray& bytes) {
    const Cancellation cancellation = cancelOnInterrupt();
    OutputFile file(path);
    file.write(bytes);
    cancellation.check();
    file.commit();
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
