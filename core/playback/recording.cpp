#include "core/playback/recording.hpp"

#include "core/playback/playback_engine.hpp"

namespace chaoslab {
namespace {

Track startOf(const Run& run) {
    Description description = run.describe();
    History history(description.channels.size(), {description.sampleInterval});
    return {std::move(description), std::move(history), startingFrame(run)};
}

std::vector<double> jumpsOf(const Run& run, const Description& description) {
    const auto setsState = [&](const Values::Entry& entry) {
        return description.key(entry.first).role == KeyRole::State;
    };
    std::vector<double> times;
    for (const Edit& edit : run.edits) {
        if (const auto* changes = std::get_if<Values>(&edit.action);
            changes && std::ranges::any_of(*changes, setsState)) {
            times.push_back(edit.time);
        }
    }
    return times;
}

SampleIndex firstMissing(const History& history, double shownFrom, double time) {
    // When the past that has been forgotten is visited again, this much of it is computed afresh.
    constexpr SampleIndex refilled = 30'000;
    const SampleIndex present = history.grid().after(time);
    const SampleIndex earliest = history.grid().from(shownFrom);
    const bool tooLittlePast = history.begin() > std::max(earliest, present - refilled / 8);
    const bool farAhead = history.begin() > 0 && present > history.end() + 10 * refilled;
    return std::max(earliest, tooLittlePast || farAhead ? present - refilled : history.end());
}

} // namespace

Recording::Recording(Scenario scenario) {
    setScenario(std::move(scenario));
}

void Recording::setScenario(Scenario scenario) {
    const bool sameRuns = runs_ && scenario.run == scenario_.run && scenario.ghosts == scenario_.ghosts;
    scenario_ = std::move(scenario);
    if (!scenario_.beside) {
        beside_.clear();
    } else if (beside_.empty()) {
        beside_.emplace_back(scenario_.companion());
    } else {
        beside_.front().setScenario(scenario_.companion());
    }
    if (sameRuns) {
        return;
    }
    const auto before = std::exchange(runs_, std::make_shared<const std::vector<Run>>(scenario_.runs()));
    while (tracks_.size() > runs_->size()) {
        tracks_.pop_back();
    }
    for (std::size_t i = 0; i < runs_->size(); ++i) {
        const Run& run = (*runs_)[i];
        if (i == tracks_.size()) {
            tracks_.push_back(startOf(run));
        } else if (!sharedEdits((*before)[i], run)) {
            tracks_[i] = startOf(run);
        } else {
            History& history = tracks_[i].history;
            history.truncate(history.grid().from(firstDifference((*before)[i], run)));
        }
        tracks_[i].jumps = jumpsOf(run, tracks_[i].description);
        tracks_[i].history.setBudget(History::standardBudget / runs_->size());
    }
}

void Recording::setShownFrom(double time) {
    shownFrom_ = time;
    for (Track& track : tracks_) {
        if (const SampleIndex first = track.history.grid().from(time); track.history.begin() < first) {
            track.history.restartAt(first);
        }
    }
}

Request Recording::requestFor(double time) const {
    Request request{.runs = runs_, .time = time};
    for (const Track& track : tracks_) {
        request.firstSamples.push_back(firstMissing(track.history, shownFrom_, time));
    }
    return withCompanion(std::move(request), &Recording::requestFor);
}

Request Recording::withCompanion(Request request, Request (Recording::*ask)(double) const) const {
    if (const Recording* other = beside()) {
        request.besideRate = scenario_.beside->rate;
        request.beside = std::make_shared<const Request>(
            (other->*ask)(std::min(request.time * request.besideRate, longestRun)));
    }
    return request;
}

Request Recording::requestFrameOnly(double time) const {
    return withCompanion({runs_, std::vector(tracks_.size(), main().history.grid().after(time)), time},
                         &Recording::requestFrameOnly);
}

bool Recording::needsRefill() const {
    return (beside() && beside()->needsRefill()) || std::ranges::any_of(tracks_, [this](const Track& track) {
               return track.frame.failure.empty() &&
                      firstMissing(track.history, shownFrom_, track.frame.time) <
                          track.history.grid().after(track.frame.time);
           });
}

void Recording::absorb(Delivery delivery) {
    if (auto* frame = std::get_if<Frame>(&delivery)) {
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            tracks_[i].frame = std::move(frame->runs[i]);
        }
        if (beside()) {
            beside_.front().absorb(Frame{std::move(frame->beside)});
        }
        return;
    }
    auto& samples = std::get<Samples>(delivery);
    if (std::exchange(samples.beside, false)) {
        beside_.front().absorb(std::move(delivery));
        return;
    }
    Track& track = tracks_[samples.run];
    if (samples.first != track.history.end()) {
        track.history.restartAt(samples.first);
    }
    const std::size_t width = track.description.channels.size();
    for (std::size_t at = 0; at < samples.rows.size(); at += width) {
        track.history.append(std::span(samples.rows).subspan(at, width));
    }
}

} // namespace chaoslab
