#include "core/studies/job_pool.hpp"

#include "core/run/simulation.hpp"
#include "core/solvers/divergence.hpp"

#include "core/text/errors.hpp"

namespace chaoslab {
namespace {

constexpr std::int64_t partsInATask = 1 << 20;

} // namespace

void PooledJob::Task::advance(double share) {
    report(share);
    if (PooledJob& pool = job_.outermost(); pool.allowed_ == 0) {
        std::unique_lock lock(pool.status_);
        pool.statusChanged_.wait(lock, [&] { return pool.allowed_ > 0 || pool.cancelled_; });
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
                                   [this] { return performing_ == 0 && (cancelled_ || isComplete()); });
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
    setThreads(threads.value_or(coreCount()));
}

void PooledJob::setThreads(unsigned threads) {
    raiseThreadLimit(TaskKind::Study, threads);
    workers_.remove_if([](const BackgroundTask& worker) { return worker.waitFor({}); });
    try {
        const std::lock_guard lock(status_);
        allowed_ = threads;
        statusChanged_.notify_all();
        for (std::size_t left = tasks_ - nextTask_; !cancelled_ && left > 0 && working_ < threads; --left) {
            workers_.emplace_back(TaskKind::Study, [this](const TaskContext&) { work(); });
            ++working_;
        }
    } catch (const std::exception& refusal) {
        fail(causeOf(refusal));
    }
}

void PooledJob::stopThreads() {
    cancel();
    workers_.clear();
}

Warnings PooledJob::warnings() const {
    const std::lock_guard lock(status_);
    return stiffSince_ < infinity ? Warnings{stiffnessNotice(stiffSince_).str()} : Warnings{};
}

void PooledJob::noteStiffness(std::optional<double> since) {
    const std::lock_guard lock(status_);
    stiffSince_ = std::min(stiffSince_, since.value_or(infinity));
}

void PooledJob::fail(const std::string& cause) {
    cancel();
    const std::lock_guard lock(status_);
    if (failure_.empty()) {
        failure_ = cause;
    }
}

void PooledJob::work() {
    std::unique_lock lock(status_);
    while (!cancelled_ && nextTask_ < tasks_ && working_ <= allowed_) {
        const std::size_t number = nextTask_++;
        ++performing_;
        lock.unlock();
        attempt(number);
        lock.lock();
        --performing_;
    }
    --working_;
    statusChanged_.notify_all();
}

void PooledJob::attempt(std::size_t number) {
    try {
        Task task(*this, number);
        perform(task);
        task.report(1);
        ++tasksDone_;
    } catch (const Cancelled&) {
        cancel(); // asked for, and so no failure
    } catch (const Divergence& divergence) {
        fail(divergence.named(names_).what());
    } catch (...) {
        fail(causeOf(std::current_exception()));
    }
}

} // namespace chaoslab
