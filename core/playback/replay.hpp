#pragma once

#include "core/playback/playback_engine.hpp"
#include "core/playback/recording.hpp"

namespace chaoslab {

/// A Recording that is computed on the caller's own thread, for pictures and animations.
class Replay {
public:
    explicit Replay(Scenario scenario) : recording_(std::move(scenario)) {}

    /// Throws WorkError if the main run diverges before `time`, or Cancelled.
    const Recording& goTo(double time, Cancellation cancellation = {}) {
        const auto absorb = [this](Delivery delivery) { recording_.absorb(std::move(delivery)); };
        engine_.answer(recording_.requestFor(time), absorb, cancellation);
        if (const std::string& failure = recording_.main().frame.failure; !failure.empty()) {
            throw WorkError(Text::tr("%1").arg(failure));
        }
        return recording_;
    }

    void setTrustedUntil(std::optional<double> time) { recording_.setTrustedUntil(time); }

    [[nodiscard]] const Recording& recording() const { return recording_; }

private:
    Recording recording_;
    PlaybackEngine engine_;
};

} // namespace chaoslab
