#include "core/playback/stage.hpp"

namespace chaoslab {

RunFrame startingFrame(const Run& run) {
    RunFrame frame{.conditions = {run.values}};
    Simulation(Run{run.system, run.values.with({{"copies", 1}})}).observe(frame.rows);
    return frame;
}

void Stage::perform(const Request& request, const Deliver& deliver, Cancellation cancellation) {
    setRuns(request.runs);
    // In play, the frame on display may yet be edited or paused at, before this one is seen.
    if (request.earliest <= request.time) {
        for (Performer& performer : performers_) {
            performer.seeker.bookmark();
        }
    }
    const double reached = deliverSamples(request, deliver, cancellation);
    Frame frame{{frameOf(0, reached, cancellation)}};
    for (std::size_t ghost = 1; ghost < performers_.size(); ++ghost) {
        frame.runs.push_back(frameOf(ghost, frame.runs.front().time, cancellation));
    }
    deliver(std::move(frame));
}

void Stage::setRuns(const std::shared_ptr<const std::vector<Run>>& runs) {
    if (runs == runs_) {
        return;
    }
    if (!runs_ || runs_->front().system != runs->front().system) {
        grid_ = {runs->front().describe().sampleInterval};
    }
    while (performers_.size() > runs->size()) {
        performers_.pop_back();
    }
    for (std::size_t i = 0; i < runs->size(); ++i) {
        if (i == performers_.size()) {
            performers_.push_back({Seeker((*runs)[i], Seeker::standardBudget / (i == 0 ? 1 : 8))});
        } else if ((*runs)[i] != (*runs_)[i]) {
            performers_[i].seeker.setRun((*runs)[i]);
            performers_[i].failure.reset();
        }
    }
    runs_ = runs;
}

/// Returns the time that the frame is to have.
double Stage::deliverSamples(const Request& request, const Deliver& deliver, Cancellation cancellation) {
    constexpr std::size_t numbersInABatch = 1 << 15;
    const auto deadline = std::chrono::steady_clock::now() + request.patience;
    std::vector<Samples> batches;
    SampleIndex first = grid_.after(request.time);
    for (std::size_t run = 0; run < performers_.size(); ++run) {
        batches.push_back({run, request.firstSamples[run]});
        if (const auto& failure = performers_[run].failure;
            !failure || grid_.timeOf(request.firstSamples[run]) <= failure->lastGood) {
            first = std::min(first, request.firstSamples[run]);
        }
    }

    double reached = request.time;
    for (SampleIndex index = first; grid_.timeOf(index) <= reached; ++index) {
        const double time = grid_.timeOf(index);
        for (Samples& batch : batches) {
            const Simulation* simulation =
                index < batch.first ? nullptr : reach(performers_[batch.run], time, cancellation);
            if (simulation) {
                simulation->observeFirst(rows_);
                batch.rows.insert(batch.rows.end(), rows_.begin(), rows_.end());
            }
            if (batch.rows.size() >= numbersInABatch) {
                deliver(std::exchange(batch, {batch.run, index + 1}));
            }
        }
        const auto& failure = performers_.front().failure;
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
const Simulation* Stage::reach(Performer& performer, double time, Cancellation cancellation) const {
    if (performer.failure && time > performer.failure->lastGood) {
        return nullptr;
    }
    try {
        return &performer.seeker.seek(time, cancellation);
    } catch (const WorkError& error) {
        // Bisect for the last sample that can be shown; −1 stands for none.
        SampleIndex good = -1;
        for (SampleIndex bad = grid_.from(time); bad - good > 1;) {
            const SampleIndex middle = good + (bad - good) / 2;
            try {
                performer.seeker.seek(grid_.timeOf(middle), cancellation);
                good = middle;
            } catch (const WorkError&) {
                bad = middle;
            }
        }
        performer.failure = Failure{grid_.timeOf(good), error.what()};
        return nullptr;
    }
}

RunFrame Stage::frameOf(std::size_t run, double time, Cancellation cancellation) {
    Performer& performer = performers_[run];
    RunFrame frame;
    const Simulation* simulation = reach(performer, time, cancellation);
    if (!simulation) {
        const auto& [lastGood, message] = *performer.failure;
        frame = startingFrame((*runs_)[run]);
        frame.failure = message;
        if (lastGood < 0) {
            return frame;
        }
        simulation = &performer.seeker.seek(lastGood, cancellation);
    }
    frame.time = simulation->time();
    frame.conditions = simulation->conditions();
    frame.firstAdoption = simulation->firstAdoption();
    simulation->observe(frame.rows);
    return frame;
}

} // namespace chaoslab
