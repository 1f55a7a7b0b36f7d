#include "core/playback/worker.hpp"

#include "core/playback/playback_engine.hpp"

namespace chaoslab {

Worker::Worker() : thread_([this] { serve(); }) {}

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        quitting_ = true;
        superseded_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Worker::submit(Request request) {
    {
        const std::scoped_lock lock(mutex_);
        pending_ = std::move(request);
        superseded_ = true;
        queue_.clear();
        failure_ = nullptr;
    }
    changed_.notify_all();
}

std::vector<Delivery> Worker::collect(std::chrono::microseconds patience) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, patience, [this] {
        return failure_ || queue_.size() >= queueLimit ||
               (!queue_.empty() && std::holds_alternative<Frame>(queue_.back()));
    });
    if (failure_) {
        queue_.clear();
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    changed_.notify_all();
    return std::exchange(queue_, {});
}

void Worker::serve() {
    PlaybackEngine engine;
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return pending_ || quitting_; });
        if (quitting_) {
            return;
        }
        const Request request = *std::exchange(pending_, std::nullopt);
        superseded_ = false;
        lock.unlock();
        try {
            engine.answer(
                request, [this](Delivery delivery) { deliver(std::move(delivery)); },
                Cancellation(superseded_));
        } catch (const Cancelled&) {
            continue; // a newer request is waiting
        } catch (...) {
            engine = {}; // it may be half changed, or hold the memory that is lacking
            lock.lock();
            if (!superseded_) {
                failure_ = std::current_exception();
                changed_.notify_all();
            }
        }
    }
}

void Worker::deliver(Delivery delivery) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return queue_.size() < queueLimit || superseded_; });
    if (superseded_) {
        throw Cancelled();
    }
    queue_.push_back(std::move(delivery));
    changed_.notify_all();
}

} // namespace chaoslab
