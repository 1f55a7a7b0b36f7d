#include "core/studies/job_pool.hpp"

#include "core/text/cause.hpp"

#ifdef __linux__
#include <unistd.h>
#endif

namespace chaoslab {
namespace {

constexpr std::int64_t partsInATask = 1 << 20;

/// Lets the window and the simulation go first. The standard library has no priorities, and only on Linux
/// is niceness a thread's own.
void giveWayToOtherThreads() {
#ifdef __linux__
    [[maybe_unused]] const int niceness = nice(5);
#endif
}

} // namespace

void PooledJob::Task::advance(double share) {
    report(share);
    if (job_.allowed_ == 0) {
        std::unique_lock lock(job_.status_);
        job_.statusChanged_.wait(lock, [this] { return job_.allowed_ > 0 || job_.cancelled_; });
    }
}

void PooledJob::Task::report(double share) {
    const auto parts = static_cast<std::int64_t>(std::clamp(share, 0.0, 1.0) * partsInATask);
    job_.partsDone_ += parts - std::exchange(reported_, parts);
}

double PooledJob::progress() const {
    return tasks_ == 0 ? 1 : static_cast<double>(partsDone_) / partsInATask / static_cast<double>(tasks_);
}

bool PooledJob::waitFor(std::chrono::milliseconds patience) {
    std::unique_lock lock(status_);
    return statusChanged_.wait_for(lock, patience,
                                   [this] { return working_ == 0 && (cancelled_ || isComplete()); });
}

bool PooledJob::isComplete() const {
    return tasksDone_ == tasks_;
}

void PooledJob::cancel() {
    const std::lock_guard lock(status_);
    cancelled_ = true;
    statusChanged_.notify_all();
}

std::string PooledJob::failure() const {
    const std::lock_guard lock(status_);
    return failure_;
}

void PooledJob::startThreads(std::optional<unsigned> threads) {
    tasks_ = taskCount();
    setThreads(std::max(1U, threads.value_or(std::thread::hardware_concurrency())));
}

void PooledJob::setThreads(unsigned threads) {
    const std::lock_guard lock(status_);
    allowed_ = threads;
    statusChanged_.notify_all();
    if (working_ == 0) {
        std::ranges::for_each(threads_, &std::thread::join);
        threads_.clear();
    }
    for (std::size_t left = tasks_ - nextTask_; !cancelled_ && left > 0 && working_ < threads; --left) {
        threads_.emplace_back([this] { work(); });
        ++working_;
    }
}

void PooledJob::stopThreads() {
    cancel();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

/// Nothing tells the thread to end, and it is no longer counted.
std::optional<std::size_t> PooledJob::takeTask() {
    const std::lock_guard lock(status_);
    if (!cancelled_ && nextTask_ < tasks_ && working_ <= allowed_) {
        return nextTask_++;
    }
    --working_;
    statusChanged_.notify_all();
    return std::nullopt;
}

void PooledJob::fail(const std::string& cause) {
    cancel();
    const std::lock_guard lock(status_);
    if (failure_.empty()) {
        failure_ = cause;
    }
}

void PooledJob::work() {
    giveWayToOtherThreads();
    while (const std::optional<std::size_t> number = takeTask()) {
        try {
            Task task(*this, *number);
            perform(task);
            task.report(1);
            ++tasksDone_;
        } catch (const Cancelled&) {
            cancel(); // asked for, and so no failure
        } catch (const std::exception& error) {
            fail(causeOf(error));
        }
    }
}

} // namespace chaoslab
