#include "core/playback/playback_engine.hpp"

namespace chaoslab {

RunFrame startingFrame(const Run& run) {
    RunFrame frame{.conditions = {run.values}};
    Simulation(Run{run.system, run.values.with({{"copies", 1}})}).observe(frame.rows);
    return frame;
}

void PlaybackEngine::answer(const Request& request, const Deliver& deliver, Cancellation cancellation) {
    setRuns(request.runs);
    // In play, the frame on display may yet be edited or paused at, before this one is seen.
    if (request.earliest <= request.time) {
        for (RunState& state : states_) {
            state.simulation.bookmark();
        }
    }
    const double reached = deliverSamples(request, deliver, cancellation);
    Frame frame{{frameOf(0, reached, cancellation)}};
    for (std::size_t ghost = 1; ghost < states_.size(); ++ghost) {
        frame.runs.push_back(frameOf(ghost, frame.runs.front().time, cancellation));
    }
    frame.beside = answerBeside(request, frame.runs.front().time, deliver, cancellation);
    deliver(std::move(frame));
}

/// Delivers the companion's samples, and returns its frame for the main run's `time`.
std::vector<RunFrame> PlaybackEngine::answerBeside(const Request& request, double time,
                                                   const Deliver& deliver, Cancellation cancellation) {
    if (!request.beside) {
        beside_.reset();
        return {};
    }
    if (!beside_) {
        beside_ = std::make_unique<PlaybackEngine>();
    }
    Request own = *request.beside;
    own.time = std::min(time * request.besideRate, longestRun);
    own.earliest = request.earliest <= request.time ? own.time : infinity;
    std::vector<RunFrame> frames;
    beside_->answer(
        own,
        [&](Delivery delivery) {
            if (auto* samples = std::get_if<Samples>(&delivery)) {
                samples->beside = true;
                deliver(std::move(delivery));
            } else {
                frames = std::move(std::get<Frame>(delivery).runs);
            }
        },
        cancellation);
    return frames;
}

void PlaybackEngine::setRuns(const std::shared_ptr<const std::vector<Run>>& runs) {
    if (runs == runs_) {
        return;
    }
    if (!runs_ || runs_->front().system != runs->front().system) {
        grid_ = {runs->front().describe().sampleInterval};
    }
    while (states_.size() > runs->size()) {
        states_.pop_back();
    }
    for (std::size_t i = 0; i < runs->size(); ++i) {
        if (i == states_.size()) {
            states_.push_back(
                {SeekableSimulation((*runs)[i], SeekableSimulation::standardBudget / (i == 0 ? 1 : 8))});
        } else if ((*runs)[i] != (*runs_)[i]) {
            states_[i].simulation.setRun((*runs)[i]);
            states_[i].failure.reset();
        }
    }
    runs_ = runs;
}

/// Returns the time that the frame is to have.
double PlaybackEngine::deliverSamples(const Request& request, const Deliver& deliver,
                                      Cancellation cancellation) {
    constexpr std::size_t numbersInABatch = 1 << 15;
    const auto deadline = std::chrono::steady_clock::now() + request.patience;
    std::vector<Samples> batches;
    SampleIndex first = grid_.after(request.time);
    for (std::size_t run = 0; run < states_.size(); ++run) {
        batches.push_back({run, request.firstSamples[run]});
        if (const auto& failure = states_[run].failure;
            !failure || grid_.timeOf(request.firstSamples[run]) <= failure->lastGood) {
            first = std::min(first, request.firstSamples[run]);
        }
    }

    double reached = request.time;
    for (SampleIndex index = first; grid_.timeOf(index) <= reached; ++index) {
        const double time = grid_.timeOf(index);
        for (Samples& batch : batches) {
            const Simulation* simulation =
                index < batch.first ? nullptr : reach(states_[batch.run], time, cancellation);
            if (simulation) {
                simulation->observeFirst(rows_);
                batch.rows.insert(batch.rows.end(), rows_.begin(), rows_.end());
            }
            if (batch.rows.size() >= numbersInABatch) {
                deliver(std::exchange(batch, {batch.run, index + 1}));
            }
        }
        const auto& failure = states_.front().failure;
        if ((failure && time > failure->lastGood) ||
            (time > request.earliest && std::chrono::steady_clock::now() > deadline)) {
            reached = time;
        }
    }
    for (Samples& batch : batches) {
        if (!batch.rows.empty()) {
            deliver(std::move(batch));
        }
    }
    return reached;
}

/// Nothing if the run fails before `time`.
const Simulation* PlaybackEngine::reach(RunState& state, double time, Cancellation cancellation) const {
    if (state.failure && time > state.failure->lastGood) {
        return nullptr;
    }
    try {
        return &state.simulation.seek(time, cancellation);
    } catch (const WorkError& error) {
        // Bisect for the last sample that can be shown; −1 stands for none.
        SampleIndex good = -1;
        for (SampleIndex bad = grid_.from(time); bad - good > 1;) {
            const SampleIndex middle = good + (bad - good) / 2;
            try {
                state.simulation.seek(grid_.timeOf(middle), cancellation);
                good = middle;
            } catch (const WorkError&) {
                bad = middle;
            }
        }
        state.failure = Failure{grid_.timeOf(good), error.what()};
        return nullptr;
    }
}

RunFrame PlaybackEngine::frameOf(std::size_t run, double time, Cancellation cancellation) {
    RunState& state = states_[run];
    RunFrame frame;
    const Simulation* simulation = reach(state, time, cancellation);
    if (!simulation) {
        const auto& [lastGood, message] = *state.failure;
        frame = startingFrame((*runs_)[run]);
        frame.failure = message;
        if (lastGood < 0) {
            return frame;
        }
        simulation = &state.simulation.seek(lastGood, cancellation);
    }
    frame.time = simulation->time();
    frame.conditions = simulation->conditions();
    frame.firstAdoption = simulation->firstAdoption();
    frame.stiffSince = simulation->stiffSince();
    simulation->observe(frame.rows);
    return frame;
}

} // namespace chaoslab
