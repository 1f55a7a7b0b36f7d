#include "core/studies/lyapunov/stretching.hpp"

#include <numeric>

namespace chaoslab {
namespace {

/// Benettin's method. Each run meets its own events at its own times, so their shift is part of the
/// distance between the two. The twin is brought back through an edit, which finds its mode anew.
class TwinStretching final : public Stretching {
public:
    TwinStretching(const System& system, const Values& values)
        : conditions_{values}, description_(system.describeOwn(values)),
          variables_(description_.stateChannels()), run_(system.start(values)),
          runRow_(description_.channels.size()), twinRow_(runRow_), offset_(variables_.size()),
          lastOffset_(offset_) {
        sow();
    }

    std::vector<double> growthUntil(double time, Cancellation cancellation) override {
        double growth = 0;
        int samples = 0, merges = 0, leaps = 0;
        for (; time_ < time; ++samples) {
            time_ = std::min(time_ + description_.sampleInterval, time);
            run_->advanceTo(time_, cancellation);
            twin_->advanceTo(time_, cancellation);
            const double distance = measureOffset();
            if (distance == 0) {
                ++merges;
                sow();
            } else if (distance > leapFactor * distance_) {
                // One has met an impact that the other has yet to meet: wait. If the gap stays, a sharp edge
                // has come between the two, which it would not between runs that were nearer still.
                ++leaps;
                if (++samplesApart_ > patience) {
                    placeTwin();
                }
            } else {
                growth += std::log(distance / distance_);
                accept(distance);
                if (distance > standardDistance * slack || distance < standardDistance / slack) {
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

private:
    /// Far above the solver's error, and far below the size of anything in the motion.
    static constexpr double standardDistance = 1e-7;
    static constexpr double slack = 10;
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

    void sow() {
        for (std::size_t k = 0; k < lastOffset_.size(); ++k) {
            lastOffset_[k] = genericComponent(k);
        }
        placeTwin();
    }

    /// At the standard distance, in the direction last accepted.
    void placeTwin() {
        run_->change(conditions_, {}); // so that fixed steps begin anew in both
        run_->observe(runRow_);
        const double scale = standardDistance / lengthOf(lastOffset_);
        Values state;
        for (std::size_t k = 0; k < variables_.size(); ++k) {
            state.set(description_.channels[variables_[k]].id,
                      runRow_[variables_[k]] + scale * lastOffset_[k]);
        }
        twin_ = run_->clone();
        twin_->change(conditions_, state);
        // A wall or a brim may have moved it, even all the way back.
        const double distance = measureOffset();
        distance_ = distance > 0 ? distance : standardDistance;
        samplesApart_ = 0;
    }

    Conditions conditions_;
    Description description_;
    std::vector<std::size_t> variables_; ///< the channels that make up the state
    std::unique_ptr<Trajectory> run_, twin_;
    std::vector<double> runRow_, twinRow_;
    std::vector<double> offset_, lastOffset_; ///< of the twin: now, and when last accepted
    double distance_ = 0;                     ///< up to which growth has been counted
    double time_ = 0;
    int samplesApart_ = 0;
};

} // namespace

std::unique_ptr<Stretching> twinStretching(const System& system, const Values& values) {
    return std::make_unique<TwinStretching>(system, values);
}

} // namespace chaoslab
