#pragma once

#include "core/studies/study_kinds.hpp"
#include "core/tasks/background_task.hpp"

#include <condition_variable>
#include <list>

namespace chaoslab {

/// A study made of numbered tasks, which threads of the pool begin in order. If each task's result depends
/// on its number alone, the whole does not depend on how many threads there are. Start one with `launch`.
class PooledJob : public StudyJob {
public:
    /// The share of the tasks that are done, with what they have told `advance`.
    [[nodiscard]] double progress() const override;
    bool waitFor(std::chrono::milliseconds patience) final;
    [[nodiscard]] bool isComplete() const final;
    void setThreads(unsigned threads) final;
    void cancel() final;
    [[nodiscard]] std::string failure() const final;
    [[nodiscard]] Warnings warnings() const override;

protected:
    /// What a task is handed.
    class Task {
    public:
        const std::size_t number;
        const Cancellation cancellation;

        /// Says how much of this task is done, from 0 to 1. Short tasks need not. While the job is paused it
        /// does not return, so it must not be called under `lockResults`.
        void advance(double share);

    private:
        friend PooledJob;
        Task(PooledJob& job, std::size_t taskNumber)
            : number(taskNumber), cancellation(job.outermost().cancelled_), job_(job) {}

        void report(double share);

        PooledJob& job_;
        std::int64_t reported_ = 0;
    };

    [[nodiscard]] virtual std::size_t taskCount() const = 0;

    /// Runs on a thread of the pool. An exception ends the whole job, and becomes its failure.
    virtual void perform(Task& task) = 0;

    /// Before any task runs, tells it of another part of the same study.
    virtual void meet(const PooledJob& /*other*/) {}

    /// Guards the results, which the owner reads while tasks write them.
    [[nodiscard]] std::unique_lock<std::mutex> lockResults() const { return std::unique_lock(results_); }

    /// Before any task runs. A run that diverges then has its variable named.
    void nameVariablesAfter(Description description) { names_ = std::move(description); }

    /// Takes a trajectory's `stiffSince`, for `warnings` to tell of.
    void noteStiffness(std::optional<double> since);

    void startThreads(std::optional<unsigned> threads);
    void stopThreads();

private:
    friend class CompositeJob;

    /// The job whose threads do the work, and whose pausing and cancelling count.
    PooledJob& outermost() { return host_ ? host_->outermost() : *this; }

    void work();
    void attempt(std::size_t number);
    void fail(const std::string& cause);

    PooledJob* host_ = nullptr;
    Description names_;
    std::size_t tasks_ = 0;
    std::atomic<std::size_t> tasksDone_ = 0;
    std::atomic<std::int64_t> partsDone_ = 0;
    std::atomic<bool> cancelled_ = false;
    std::atomic<std::size_t> allowed_ = 0; ///< threads
    std::list<BackgroundTask> workers_;    ///< only the owner touches the list
    mutable std::mutex results_;
    mutable std::mutex status_; ///< guards what follows, and changes of `cancelled_` and `allowed_`
    std::condition_variable statusChanged_;
    std::size_t nextTask_ = 0;
    std::size_t performing_ = 0; ///< tasks that have begun and not ended
    std::size_t working_ = 0;    ///< workers that may take another task
    std::string failure_;
    double stiffSince_ = infinity;
};

/// Makes a `Job` and starts it. Its threads run only while the whole of it exists. With 0 it waits.
template <std::derived_from<PooledJob> Job, class... Arguments>
std::unique_ptr<StudyJob> launch(std::optional<unsigned> threads, Arguments&&... arguments) {
    struct Launched final : Job {
        using Job::Job;
        using Job::startThreads;
        ~Launched() override { this->stopThreads(); }
    };
    auto job = std::make_unique<Launched>(std::forward<Arguments>(arguments)...);
    job->startThreads(threads);
    return job;
}

/// A descriptor's `start`, for a job that is made from the system and the study.
template <class Job>
std::unique_ptr<StudyJob> launchRequested(const StudyRequest& request) {
    return launch<Job>(request.threads, request.system, request.study);
}

} // namespace chaoslab
