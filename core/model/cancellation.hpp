#pragma once

#include <atomic>
#include <exception>

namespace chaoslab {

/// Thrown out of long work once it has been asked to stop.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// A view of a flag that another thread, or a signal handler, raises to stop long work.
class Cancellation {
public:
    Cancellation() = default;
    explicit Cancellation(const std::atomic<bool>& flag) : flag_(&flag) {}

    void check() const {
        if (flag_ && flag_->load(std::memory_order_relaxed)) {
            throw Cancelled();
        }
    }

private:
    const std::atomic<bool>* flag_ = nullptr;
};

} // namespace chaoslab
