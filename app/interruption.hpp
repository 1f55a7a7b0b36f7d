#pragma once

#include "core/model/cancellation.hpp"

#include <QString>

#include <functional>
#include <thread>

namespace chaoslab {

/// From now on Ctrl+C cancels the work, so that it can remove its temporary files. If that takes a second,
/// another Ctrl+C ends the program at once. Work that has no file open yet has no need of this.
Cancellation cancelOnInterrupt();

/// Writes a whole file atomically. Throws Cancelled or WorkError.
void writeUnlessInterrupted(const QString& path, const QByteArray& bytes);

/// For an event loop, which sleeps and so cannot poll a Cancellation.
class InterruptWatch {
public:
    /// While this lives, a Ctrl+C that `cancelOnInterrupt` catches calls `react` on another thread.
    explicit InterruptWatch(std::function<void()> react);
    InterruptWatch(const InterruptWatch&) = delete;
    ~InterruptWatch();

private:
    std::thread thread_;
};

} // namespace chaoslab
