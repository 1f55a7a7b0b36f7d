#pragma once

#include "core/playback/messages.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace chaoslab {

/// Answers requests on a thread of its own, which sleeps when there are none. Requests go in, deliveries
/// come out through a bounded queue, and nothing else is shared.
class Worker {
public:
    static constexpr std::size_t queueLimit = 64;

    Worker();
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Begins a new epoch: work on an earlier request stops, and nothing more of it is delivered.
    void submit(Request request);

    /// What has arrived. Waits up to `patience` for the frame, or for the queue to fill. If the work has
    /// thrown, so does this, once, and no frame follows. The next request is served as usual.
    std::vector<Delivery> collect(std::chrono::microseconds patience = {});

private:
    void serve();
    void deliver(Delivery delivery);

    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Request> pending_;
    std::vector<Delivery> queue_;
    std::exception_ptr failure_;
    std::atomic<bool> superseded_ = false; ///< written under the mutex; the solver polls it without
    bool quitting_ = false;
    std::thread thread_;
};

} // namespace chaoslab
