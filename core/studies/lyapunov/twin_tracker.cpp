#include "core/studies/lyapunov/perturbation_tracker.hpp"

#include "core/model/study_aids.hpp"

#include <numeric>

namespace chaoslab {
namespace {

/// Tells whether a run keeps coming back to a state that it had.
class RecurrenceDetector {
public:
    RecurrenceDetector(const Description& description, std::span<const std::size_t> variables) {
        for (const std::size_t channel : variables) {
            variables_.emplace_back(channel, fullTurn(description.channels[channel].unit));
        }
    }

    bool holdsAt(std::span<const double> row) {
        // The landmark moves on ever more seldom, so that a cycle of any length is found in the end.
        if (++samples_ > nextLandmark_) {
            nextLandmark_ = samples_ + 600 + samples_ / 8;
            landmark_.assign(row.begin(), row.end());
            holds_ = std::exchange(returned_, false);
            left_ = false;
        } else if (!isAtLandmark(row)) {
            left_ = true;
        } else if (left_) {
            holds_ = returned_ = true;
        }
        return holds_;
    }

private:
    [[nodiscard]] bool isAtLandmark(std::span<const double> row) const {
        return std::ranges::all_of(variables_, [&](const auto& variable) {
            const auto& [channel, turn] = variable;
            const double gap = row[channel] - landmark_[channel];
            return std::abs(turn ? std::remainder(gap, *turn) : gap) < 1e-3;
        });
    }

    std::vector<std::pair<std::size_t, std::optional<double>>> variables_; ///< each with its full turn
    std::vector<double> landmark_;
    std::int64_t samples_ = 0, nextLandmark_ = 0;
    bool left_ = false, returned_ = false, holds_ = false;
};

/// Benettin's method. Each run meets its own events at its own times, so their shift is part of the
/// distance between the two. The twin is brought back through an edit, which finds its mode anew.
class TwinTracker final : public PerturbationTracker {
public:
    TwinTracker(const System& system, const Values& values)
        : conditions_{values}, description_(system.describeOwn(values)),
          variables_(description_.stateChannels()), counters_(system.studyAids->counters),
          run_(system.start(values)), runRow_(description_.channels.size()), twinRow_(runRow_),
          offset_(variables_.size()), lastOffset_(offset_), finiteErrors_(system.studyAids->finiteErrors),
          recurrence_(description_, variables_), distances_(finiteErrors_.value_or(smallErrors)),
          takesFixedSteps_(!system.methods.empty() &&
                           values.choice<Method>("method") <= lastFixedStepMethod) {
        resetOffset();
    }

    std::vector<double> growthUntil(double time, Cancellation cancellation) override {
        double growth = 0;
        int samples = 0, merges = 0, leaps = 0;
        speed_ = 0;
        for (; time_ < time; ++samples) {
            earlierRow_ = runRow_;
            time_ = std::min(time_ + description_.sampleInterval, time);
            run_->advanceTo(time_, cancellation);
            twin_->advanceTo(time_, cancellation);
            const double distance = measureOffset();
            for (const std::size_t i : variables_) {
                speed_ =
                    std::max(speed_, std::abs(runRow_[i] - earlierRow_[i]) / description_.sampleInterval);
            }
            if (heldFast_) {
                resetOffset();
            } else if (distance == 0) {
                ++merges;
                resetOffset();
            } else if (distances_ == smallErrors && distance > leapFactor * distance_) {
                // One has met an impact that the other has yet to meet: wait. If the gap stays, a sharp edge
                // has come between the two, which it would not between runs that were nearer still.
                ++leaps;
                if (++samplesApart_ > patience) {
                    placeTwin();
                }
            } else {
                growth += std::log(distance / distance_);
                accept(distance);
                if (distance > distances_.high || distance < distances_.low / 10) {
                    placeTwin();
                }
            }
            if (finiteErrors_) {
                // A run that repeats is regular, even if a finite error would throw it off its cycle.
                const Range wanted = recurrence_.holdsAt(runRow_) ? smallErrors : *finiteErrors_;
                if (std::exchange(distances_, wanted) != wanted) {
                    placeTwin();
                }
            }
        }
        if (leaps > patience + 1 + samples / 2) {
            throw WorkError(Text::tr("Near t = %1 two nearby runs part too fast to be followed.")
                                .arg(roundedNumber(time_, 6)));
        }
        return {2 * merges > samples ? -infinity : growth};
    }

    [[nodiscard]] double speed() const override { return speed_; }
    [[nodiscard]] std::optional<double> stiffSince() const override { return run_->stiffSince(); }

private:
    /// Far above the solver's error, and far below the size of anything in the motion.
    static constexpr Range smallErrors{1e-7, 1e-6};
    static constexpr double leapFactor = 1e4;
    static constexpr int patience = 3;

    static double lengthOf(std::span<const double> vector) {
        return std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0));
    }

    double measureOffset() {
        run_->observe(runRow_);
        twin_->observe(twinRow_);
        std::ranges::transform(variables_, offset_.begin(),
                               [this](std::size_t i) { return twinRow_[i] - runRow_[i]; });
        return lengthOf(offset_);
    }

    void accept(double distance) {
        distance_ = distance;
        lastOffset_ = offset_;
        samplesApart_ = 0;
    }

    void resetOffset() {
        for (std::size_t k = 0; k < lastOffset_.size(); ++k) {
            const bool counts = std::ranges::count(counters_, description_.channels[variables_[k]].id) > 0;
            lastOffset_[k] = counts ? 0 : genericComponent(k);
        }
        heldFast_ = !tryToPlaceTwin();
    }

    void placeTwin() {
        if (!tryToPlaceTwin()) {
            resetOffset();
        }
    }

    /// At the least of the distances, in the direction last accepted. A wall or a brim may move it, and
    /// false means all the way back.
    bool tryToPlaceTwin() {
        if (takesFixedSteps_) {
            run_->change(conditions_, {}); // so that they begin anew in both
        }
        run_->observe(runRow_);
        const double scale = distances_.low / lengthOf(lastOffset_);
        Values state;
        for (std::size_t k = 0; k < variables_.size(); ++k) {
            state.set(description_.channels[variables_[k]].id,
                      runRow_[variables_[k]] + scale * lastOffset_[k]);
        }
        twin_ = run_->clone();
        twin_->change(conditions_, state);
        distance_ = measureOffset();
        samplesApart_ = 0;
        return distance_ > 1e-3 * distances_.low;
    }

    Conditions conditions_;
    Description description_;
    std::vector<std::size_t> variables_; ///< the channels that make up the state
    std::vector<std::string> counters_;
    std::unique_ptr<Trajectory> run_, twin_;
    std::vector<double> runRow_, twinRow_, earlierRow_;
    std::vector<double> offset_, lastOffset_; ///< of the twin: now, and when last accepted
    std::optional<Range> finiteErrors_;
    RecurrenceDetector recurrence_;
    Range distances_; ///< between which the twin is kept
    bool takesFixedSteps_;
    bool heldFast_ = false; ///< contacts leave no room for any error, so none grows or shrinks
    double distance_ = 0;   ///< up to which growth has been counted
    double time_ = 0;
    double speed_ = 0; ///< the greatest of any variable in the last call
    int samplesApart_ = 0;
};

} // namespace

std::unique_ptr<PerturbationTracker> makeTwinTracker(const System& system, const Values& values) {
    return std::make_unique<TwinTracker>(system, values);
}

} // namespace chaoslab
