#pragma once

#include "core/model/cancellation.hpp"

#include <cstdint>
#include <functional>
#include <future>

namespace chaoslab {

/// The program has one pool of threads. Each kind of task has a queue and a bounded share of the threads to
/// itself, so that no amount of one kind can hold up another. Threads are started only as they are needed.
enum class TaskKind : std::uint8_t {
    Interactive, ///< what the window does one at a time: a fit, an import, the recovery copy
    Export,      ///< the user may start any number of these
    Study,       ///< yields the processor to everything else
};

/// At least 1.
unsigned coreCount();

/// Lets a kind have at least this many threads, and returns how many it may have.
unsigned raiseThreadLimit(TaskKind kind, unsigned atLeast);

/// What long work is handed by whoever started it.
struct TaskContext {
    Cancellation cancellation;
    std::function<void(double)> progress = [](double) {}; ///< is told the share done, from 0 to 1
};

/// Work on the pool, from construction on. One thread owns it, and destroys what the work captures.
class BackgroundTask {
public:
    using Work = std::function<void(const TaskContext&)>;

    /// `ended` is called on the work's thread, however the work ends. Throws std::system_error if the thread
    /// cannot be started.
    BackgroundTask(
        TaskKind kind, Work work, std::function<void()> ended = [] {});

    /// Cancels the work and waits for it.
    ~BackgroundTask();

    /// Work that has not begun ends at once, by throwing Cancelled.
    void cancel();

    [[nodiscard]] double progress() const { return progress_; }

    /// Whether it has ended.
    [[nodiscard]] bool waitFor(std::chrono::milliseconds patience) const;

    /// Work that no thread has begun is done here, so that a task can wait for another while the pool is
    /// full.
    void wait();

    /// Waits likewise, and throws what the work threw.
    void get();

private:
    void perform();
    void performIfQueued();

    const TaskKind kind_;
    const Work work_;
    const std::function<void()> ended_;
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> progress_ = 0;
    std::exception_ptr failure_; ///< the work's until it has ended
    std::packaged_task<void()> call_{[this] { perform(); }};
    std::future<void> end_ = call_.get_future();
};

} // namespace chaoslab
