#pragma once

#include "core/playback/messages.hpp"
#include "core/run/scenario.hpp"

namespace chaoslab {

/// What is known of one run: its past, and its present.
struct Track {
    Description description;
    History history; ///< may reach beyond the present, after a rewind
    RunFrame frame;
    std::vector<double> jumps; ///< the times of the edits that set the state

    /// Whether the state jumps after a sample and by `time`, so that no line may join the two.
    [[nodiscard]] bool jumpsAfter(SampleIndex sample, double time) const {
        const auto next = std::ranges::upper_bound(jumps, history.grid().timeOf(sample));
        return next != jumps.end() && *next <= time;
    }

    [[nodiscard]] bool jumpsTo(SampleIndex sample) const {
        return !jumps.empty() && jumpsAfter(sample - 1, history.grid().timeOf(sample));
    }

    [[nodiscard]] std::size_t copies() const { return frame.rows.size() / description.channels.size(); }

    /// Every channel of one copy, now.
    [[nodiscard]] std::span<const double> present(std::size_t copy = 0) const {
        return std::span(frame.rows).subspan(copy * description.channels.size(), description.channels.size());
    }

    [[nodiscard]] Moment moment(std::size_t copy = 0) const {
        return {frame.time, frame.conditions, present(copy)};
    }

    /// The samples from `history.begin()` up to this one lie in the past.
    [[nodiscard]] SampleIndex pastEnd() const {
        return std::clamp(history.grid().after(frame.time), history.begin(), history.end());
    }
};

/// All that scenes and charts are drawn from: a scenario, and what has been computed of it. It always has
/// a frame to show, and lives on one thread.
class Recording {
public:
    explicit Recording(Scenario scenario);

    /// Keeps the samples that still hold. A run with another start shows that start until a frame arrives.
    void setScenario(Scenario scenario);

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    [[nodiscard]] const std::shared_ptr<const std::vector<Run>>& runs() const { return runs_; }

    /// The main run, then the ghosts.
    [[nodiscard]] std::span<const Track> tracks() const { return tracks_; }
    [[nodiscard]] const Track& main() const { return tracks_.front(); }
    [[nodiscard]] double time() const { return main().frame.time; }
    /// That of the scenario's companion, in its own time; null if it has none.
    [[nodiscard]] const Recording* beside() const { return beside_.empty() ? nullptr : &beside_.front(); }

    /// Asks for the frame at `time` and for the samples that are missing before it.
    [[nodiscard]] Request requestFor(double time) const;

    /// Asks for that frame alone, which is quick even where samples have been forgotten.
    [[nodiscard]] Request requestFrameOnly(double time) const;

    /// Whether samples that belong before the present are missing.
    [[nodiscard]] bool needsRefill() const;

    void absorb(Delivery delivery);

    /// No samples are kept from before this time, so that trails and charts leave out a transient.
    [[nodiscard]] double shownFrom() const { return shownFrom_; }
    void setShownFrom(double time);

    /// Until when this is the one true trajectory from its starting values, once that time is known.
    [[nodiscard]] std::optional<double> trustedUntil() const { return trustedUntil_; }
    void setTrustedUntil(std::optional<double> time) { trustedUntil_ = time; }

private:
    /// Adds the companion's part, which `ask` makes for its own time.
    [[nodiscard]] Request withCompanion(Request request, Request (Recording::*ask)(double) const) const;

    Scenario scenario_;
    std::shared_ptr<const std::vector<Run>> runs_;
    std::vector<Track> tracks_;
    std::vector<Recording> beside_; ///< one at most
    std::optional<double> trustedUntil_;
    double shownFrom_ = 0;
};

} // namespace chaoslab
