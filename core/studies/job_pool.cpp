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
    const auto parts = static_cast<std::int64_t>(std::clamp(share, 0.0, 1.0) * partsInATask);
    job_.partsDone_ += parts - std::exchange(reported_, parts);
}

double PooledJob::progress() const {
    return tasks_ == 0 ? 1 : static_cast<double>(partsDone_) / partsInATask / static_cast<double>(tasks_);
}

bool PooledJob::waitFor(std::chrono::milliseconds patience) {
    std::unique_lock lock(status_);
    return ended_.wait_for(lock, patience, [this] { return working_ == 0; });
}

std::string PooledJob::failure() const {
    const std::lock_guard lock(status_);
    return failure_;
}

void PooledJob::startThreads(std::optional<unsigned> threads) {
    tasks_ = taskCount();
    const std::size_t wanted = std::max(1U, threads.value_or(std::thread::hardware_concurrency()));
    const std::lock_guard lock(status_);
    for (; working_ < std::min(wanted, tasks_); ++working_) {
        threads_.emplace_back([this] { work(); });
    }
}

void PooledJob::stopThreads() {
    cancel();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

void PooledJob::work() {
    giveWayToOtherThreads();
    std::string fault;
    try {
        for (std::size_t number = nextTask_++; number < tasks_; number = nextTask_++) {
            Task task(*this, number);
            task.cancellation.check();
            perform(task);
            task.advance(1);
        }
    } catch (const Cancelled&) {
        fault.clear(); // asked for, and so no failure
    } catch (const std::exception& error) {
        fault = causeOf(error);
        cancel();
    }
    const std::lock_guard lock(status_);
    if (failure_.empty()) {
        failure_ = fault;
    }
    --working_;
    ended_.notify_all();
}

} // namespace chaoslab
