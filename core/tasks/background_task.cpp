#include "core/tasks/background_task.hpp"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <deque>
#include <thread>

#ifdef __linux__
#include <unistd.h>
#endif

namespace chaoslab {
namespace {

/// One kind's share of the thread pool.
struct TaskQueue {
    unsigned limit;
    unsigned threads = 0;
    unsigned busy = 0;
    std::deque<std::packaged_task<void()>*> waiting;
    std::mutex mutex; ///< guards all of the above
    std::condition_variable filled;
};

TaskQueue& queueOf(TaskKind kind) {
    // The limits, in the order of the enumerators. The last leaves room for all twelve studies of a document
    // to hold a thread for every core. Nothing is destroyed, so the end of the program waits for no thread.
    static auto& queues = *new std::array<TaskQueue, 3>{{{16}, {8}, {16 * coreCount()}}};
    return queues[static_cast<std::size_t>(kind)];
}

/// The standard library has no priorities, and only on Linux is niceness a thread's own.
void giveWayToOtherThreads() {
#ifdef __linux__
    [[maybe_unused]] const int niceness = nice(5);
#endif
}

/// A study's thread ends when it runs out of work, because there may be hundreds. The others wait for more.
void serveQueue(TaskKind kind) {
    if (kind == TaskKind::Study) {
        giveWayToOtherThreads();
    }
    TaskQueue& queue = queueOf(kind);
    std::unique_lock lock(queue.mutex);
    while (kind != TaskKind::Study || !queue.waiting.empty()) {
        queue.filled.wait(lock, [&] { return !queue.waiting.empty(); });
        std::packaged_task<void()> call = std::move(*queue.waiting.front()); // may outlive its task
        queue.waiting.pop_front();
        ++queue.busy;
        lock.unlock();
        call();
        lock.lock();
        --queue.busy;
    }
    --queue.threads;
}

} // namespace

unsigned coreCount() {
    return std::max(1U, std::thread::hardware_concurrency());
}

unsigned raiseThreadLimit(TaskKind kind, unsigned atLeast) {
    TaskQueue& queue = queueOf(kind);
    const std::lock_guard lock(queue.mutex);
    return queue.limit = std::max(queue.limit, atLeast);
}

BackgroundTask::BackgroundTask(TaskKind kind, Work work, std::function<void()> ended)
    : kind_(kind), work_(std::move(work)), ended_(std::move(ended)) {
    TaskQueue& queue = queueOf(kind);
    const std::lock_guard lock(queue.mutex);
    if (queue.threads < queue.limit && queue.threads <= queue.busy + queue.waiting.size()) {
        std::thread(serveQueue, kind).detach();
        ++queue.threads;
    }
    queue.waiting.push_back(&call_);
    queue.filled.notify_one();
}

BackgroundTask::~BackgroundTask() {
    cancel();
    wait();
}

void BackgroundTask::cancel() {
    cancelled_ = true;
    performIfQueued();
}

bool BackgroundTask::waitFor(std::chrono::milliseconds patience) const {
    return end_.wait_for(patience) == std::future_status::ready;
}

void BackgroundTask::wait() {
    performIfQueued();
    end_.wait();
}

void BackgroundTask::get() {
    wait();
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

void BackgroundTask::perform() {
    try {
        const TaskContext context{Cancellation(cancelled_), [this](double share) { progress_ = share; }};
        context.cancellation.check();
        work_(context);
    } catch (...) {
        failure_ = std::current_exception();
    }
    ended_();
}

void BackgroundTask::performIfQueued() {
    TaskQueue& queue = queueOf(kind_);
    std::unique_lock lock(queue.mutex);
    if (std::erase(queue.waiting, &call_) > 0) {
        lock.unlock();
        call_();
    }
}

} // namespace chaoslab
