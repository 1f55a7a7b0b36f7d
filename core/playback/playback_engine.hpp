#pragma once

#include "core/playback/messages.hpp"
#include "core/playback/seekable_simulation.hpp"

#include <functional>

namespace chaoslab {

/// The first copy of a run before its first step: something to show when nothing more has been computed.
RunFrame startingFrame(const Run& run);

/// Runs a scenario's main run and ghosts side by side, and answers requests for any moment of them.
class PlaybackEngine {
public:
    using Deliver = std::function<void(Delivery)>;

    /// Delivers samples, then one frame. A run that diverges says so in the frame. After any exception but
    /// Cancelled, the engine is of no further use.
    void answer(const Request& request, const Deliver& deliver, Cancellation cancellation = {});

private:
    struct Failure {
        double lastGood;
        std::string message;
    };

    struct RunState {
        SeekableSimulation simulation;
        std::optional<Failure> failure;
    };

    void setRuns(const std::shared_ptr<const std::vector<Run>>& runs);
    double deliverSamples(const Request& request, const Deliver& deliver, Cancellation cancellation);
    const Simulation* reach(RunState& state, double time, Cancellation cancellation) const;
    std::vector<RunFrame> answerBeside(const Request& request, double time, const Deliver& deliver,
                                       Cancellation cancellation);
    RunFrame frameOf(std::size_t run, double time, Cancellation cancellation);

    std::shared_ptr<const std::vector<Run>> runs_;
    std::vector<RunState> states_;
    SampleGrid grid_;
    std::vector<double> rows_;
    std::unique_ptr<PlaybackEngine> beside_;
};

} // namespace chaoslab
