#include "core/studies/sweep/period.hpp"

#include "core/studies/study_aids.hpp"
#include "core/studies/sweep/sampling.hpp"

#include <deque>

namespace chaoslab {
namespace period {
namespace {

/// In peaks, or in periods of the drive.
constexpr std::size_t longestCycle = 64;

/// Two returns are the same if they differ by less than this share of the motion's swing.
constexpr double sameWithin = 1e-4;

/// The latest returns of a motion: its peaks, or its strobed states.
class Returns {
public:
    Returns(const Watch& watch, std::vector<std::size_t> channels)
        : watch_(watch), channels_(std::move(channels)), swings_(channels_.size()) {}

    bool add(const Passage& passage) {
        if (latest_.size() == 8 * longestCycle) {
            latest_.pop_front();
        }
        latest_.push_back({passage.time, {}});
        for (const std::size_t channel : channels_) {
            latest_.back().values.push_back(passage.channels[channel]);
        }
        return true;
    }

    /// Runs on past the watch for a few returns, to see how far each channel swings. False if it is at rest.
    bool measureSwings(Trajectory& trajectory) {
        if (latest_.size() < 3) {
            return false;
        }
        const double gap =
            (latest_.back().time - latest_.front().time) / static_cast<double>(latest_.size() - 1);
        std::vector<Range> ranges(channels_.size());
        forEachSample(trajectory, watch_, {watch_.time.high, watch_.time.high + 2 * gap}, gap / 17,
                      [&](double /*time*/, std::span<const double> row) {
                          for (std::size_t k = 0; k < channels_.size(); ++k) {
                              ranges[k].include(row[channels_[k]]);
                          }
                      });
        std::ranges::transform(ranges, swings_.begin(), &Range::length);
        return std::ranges::all_of(ranges, [](Range range) {
            return range.length() > 1e-6 * (1 + 1e-3 * std::abs(range.middle()));
        });
    }

    /// The fewest returns after which all repeats. With `foresee`, what is plainly dying away is ignored:
    /// next to a period doubling it would pass for the doubled period for a very long time.
    [[nodiscard]] std::optional<std::size_t> cycle(bool foresee) const {
        for (std::size_t length = 1; length <= longestCycle && 2 * length < latest_.size(); ++length) {
            // Chaos may come close to a cycle for a while, so the whole last quarter must agree.
            double worst = 0;
            for (std::size_t back = 0; back <= std::max(length, latest_.size() / 4); ++back) {
                worst = std::max(worst, mismatch(length, back));
            }
            if (worst < sameWithin || (foresee && worst < 100 * sameWithin && diesAway(length))) {
                return length;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] double timeOf(std::size_t length) const {
        return latest_.back().time - before(length).time;
    }

private:
    struct Return {
        double time;
        std::vector<double> values;
    };

    [[nodiscard]] const Return& before(std::size_t back) const { return latest_[latest_.size() - 1 - back]; }

    /// Between the return that lies `back` from the last, and the one `length` before it.
    [[nodiscard]] double mismatch(std::size_t length, std::size_t back) const {
        double worst = 0;
        for (std::size_t k = 0; k < channels_.size(); ++k) {
            const double difference = before(back).values[k] - before(back + length).values[k];
            const std::optional<double> turn = fullTurn(watch_.description.channels[channels_[k]].unit);
            worst =
                std::max(worst, std::abs(turn ? std::remainder(difference, *turn) : difference) / swings_[k]);
        }
        return worst;
    }

    /// Whether the mismatch falls geometrically, with a limit (by Aitken's rule) of next to nothing.
    [[nodiscard]] bool diesAway(std::size_t length) const {
        const std::size_t stride = (latest_.size() - 1 - length) / (8 * length) * 2 * length;
        const double early = mismatch(length, 2 * stride), middle = mismatch(length, stride),
                     late = mismatch(length, 0);
        const double slowing = (early - middle) - (middle - late);
        return late < middle && slowing > 0 &&
               std::abs(late - std::pow(middle - late, 2) / slowing) < 0.1 * late;
    }

    const Watch& watch_;
    std::vector<std::size_t> channels_;
    std::vector<double> swings_;
    std::deque<Return> latest_;
};

} // namespace
} // namespace period

double settledPeriod(Trajectory& trajectory, const Watch& watch, const Values& values) {
    const StudyAids* aids = watch.system.studyAids;
    const bool driven = aids && aids->drivePeriod;
    period::Returns returns(watch, driven ? watch.description.stateChannels() : std::vector{watch.channel});
    const auto add = [&](const Passage& passage) { return returns.add(passage); };
    if (driven) {
        forEachStrobe(trajectory, watch, aids->drivePeriod(values), add);
    } else {
        forEachPeak(trajectory, watch, add);
    }
    const auto cycle = returns.measureSwings(trajectory) ? returns.cycle(driven) : std::nullopt;
    if (!cycle) {
        return missing;
    }
    return driven ? static_cast<double>(*cycle) * aids->drivePeriod(values) : returns.timeOf(*cycle);
}

} // namespace chaoslab
