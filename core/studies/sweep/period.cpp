#include "core/studies/sweep/period.hpp"

#include "core/model/study_aids.hpp"
#include "core/studies/watched_channel.hpp"
#include "core/text/lists.hpp"

#include <deque>

namespace chaoslab {
namespace {

/// In peaks, or in periods of the drive.
constexpr std::size_t longestCycle = 64;

/// Two returns are the same if they differ by less than this share of the motion's swing.
constexpr double sameWithin = 1e-4;

/// Without losses nothing settles, so a swing keeps whatever trace of another mode it began with.
constexpr double steadyWithin = 1e-2;

/// A channel that covers no more than this is at rest.
bool isStill(Range range, double stateSize) {
    return range.length() <= 1e-6 * (stateSize + 1e-3 * std::abs(range.middle()));
}

/// What a difference in one of a return's values is measured against.
struct SwingScale {
    double swing;
    std::optional<double> turn;
};

/// The latest returns of a motion: its peaks, its strobed states, or its turns.
class ReturnHistory {
public:
    void add(double time, std::vector<double> values) {
        if (latest_.size() == 8 * longestCycle) {
            latest_.pop_front();
        }
        latest_.push_back({time, latest_.empty() ? missing : time - latest_.back().time, std::move(values)});
    }

    [[nodiscard]] bool areTooFew() const { return latest_.size() < 3; }

    [[nodiscard]] double meanGap() const {
        return (latest_.back().time - latest_.front().time) / static_cast<double>(latest_.size() - 1);
    }

    /// One for each value. `cycle` needs them.
    void setScales(std::vector<SwingScale> scales) { scales_ = std::move(scales); }

    /// The fewest returns after which all repeats. With `skipHopeless`, what is plainly dying away is
    /// ignored: next to a period doubling it would pass for the doubled period for a very long time.
    [[nodiscard]] std::optional<std::size_t> cycle(bool skipHopeless) const {
        double bestShorter = infinity;
        for (std::size_t length = 1; length <= longestCycle && 2 * length < latest_.size(); ++length) {
            // Chaos may come close to a cycle for a while, so the whole last quarter must agree.
            double worst = 0;
            for (std::size_t back = 0; back <= std::max(length, latest_.size() / 4); ++back) {
                worst = std::max(worst, mismatch(length, back));
            }
            if (worst < sameWithin || (skipHopeless && worst < 100 * sameWithin && diesAway(length))) {
                // A faint second rhythm makes some length agree by chance, but hardly better than the others.
                return worst >= sameWithin || 10 * worst < bestShorter ? std::optional(length) : std::nullopt;
            }
            bestShorter = std::min(bestShorter, worst);
        }
        return std::nullopt;
    }

    /// Whether all are nearly alike, and nearly evenly spaced.
    [[nodiscard]] bool areSteady() const {
        for (std::size_t back = 1; back < latest_.size(); ++back) {
            const double unevenness = std::abs(before(back - 1).gap / meanGap() - 1);
            if (std::max(mismatch(back, 0), unevenness) > steadyWithin) {
                return false;
            }
        }
        return latest_.size() > 3 || mismatch(1, 0) < steadyWithin / 10; // three may be alike by chance
    }

    /// The mean gap, which is off by as much as the first and the last return are early or late.
    [[nodiscard]] CellReading steadyPeriod() const {
        double squares = 0;
        for (std::size_t back = 1; back + 1 < latest_.size(); ++back) {
            squares += std::pow(timeOf(back) - static_cast<double>(back) * meanGap(), 2);
        }
        const auto gaps = static_cast<double>(latest_.size() - 1);
        // Those two are the ends of the line, so the others leave it with 5/6 of their summed variance.
        return {.values = {meanGap()}, .uncertainty = std::sqrt(1.2 * squares / (gaps - 1)) / gaps};
    }

    /// The time of the last cycle. It is off by the scatter among the latest, and by what is left to settle.
    [[nodiscard]] CellReading periodOfCycle(std::size_t length) const {
        const auto period = [&](std::size_t back) {
            return timeOf((back + 1) * length) - timeOf(back * length);
        };
        const std::size_t cycles = (latest_.size() - 1) / length,
                          compared = std::max<std::size_t>(cycles / 4, 1);
        double squares = 0;
        for (std::size_t back = 0; back < compared; ++back) {
            squares += std::pow(period(back) - period(back + 1), 2);
        }
        // Neighbours share a return, so their difference has three times the variance of each.
        const double scatter = std::sqrt(squares / static_cast<double>(3 * compared));
        double unsettled = 0;
        if (cycles > 2) { // by Aitken's rule
            const double late = period(0) - period(compared), early = period(compared) - period(2 * compared);
            unsettled = late * early > 0 && late / early < 1 ? late * late / (early - late) : 0;
        }
        return {.values = {timeOf(length)}, .uncertainty = std::hypot(scatter, unsettled)};
    }

private:
    struct Return {
        double time;
        double gap; ///< since the one before
        std::vector<double> values;
    };

    [[nodiscard]] const Return& before(std::size_t back) const { return latest_[latest_.size() - 1 - back]; }

    /// Of the last so many gaps.
    [[nodiscard]] double timeOf(std::size_t gaps) const { return latest_.back().time - before(gaps).time; }

    /// Between the return that lies `back` from the last, and the one `length` before it.
    [[nodiscard]] double mismatch(std::size_t length, std::size_t back) const {
        // Peaks at a limit are all of one height, however irregular they are. Their times are less exact.
        double worst =
            std::fmax(0, std::abs(before(back).gap - before(back + length).gap) / (10 * meanGap()));
        for (std::size_t k = 0; k < scales_.size(); ++k) {
            const double difference = before(back).values[k] - before(back + length).values[k];
            const auto [swing, turn] = scales_[k];
            worst = std::max(worst, std::abs(turn ? std::remainder(difference, *turn) : difference) / swing);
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

    std::vector<SwingScale> scales_;
    std::deque<Return> latest_;
};

/// Runs on past the watch for a few returns, to see how far each channel swings. Nothing if one is at rest.
std::optional<std::vector<SwingScale>> swingsOf(Trajectory& trajectory, const ChannelWatch& watch,
                                                std::span<const std::size_t> channels, double gap) {
    std::vector<Range> ranges(channels.size());
    forEachSample(trajectory, watch, {watch.time.high, watch.time.high + 2 * gap}, gap / 17,
                  [&](double /*time*/, std::span<const double> row) {
                      for (std::size_t k = 0; k < channels.size(); ++k) {
                          ranges[k].include(row[channels[k]]);
                      }
                  });
    std::vector<SwingScale> scales;
    for (std::size_t k = 0; k < channels.size(); ++k) {
        if (isStill(ranges[k], watch.description.stateSize)) {
            return std::nullopt;
        }
        scales.push_back({ranges[k].length(), fullTurn(watch.description.channels[channels[k]].unit)});
    }
    return scales;
}

/// From the angle's passages through 0 in one direction. A swing passes it in both.
CellReading periodOfTurns(const Trajectory& start, const ChannelWatch& watch) {
    ReturnHistory returns;
    for (const Crossing direction : {Crossing::Up, Crossing::Down}) {
        if (returns.areTooFew()) {
            returns = {};
            forEachCrossing(*start.clone(), watch, 0, direction, [&](const OrbitPoint& point) {
                returns.add(point.time, {});
                return true;
            });
        }
    }
    if (returns.areTooFew()) {
        return {.remark = CellRemark::TooFewSwings};
    }
    const auto cycle = returns.cycle(false);
    return cycle ? returns.periodOfCycle(*cycle) : CellReading{.remark = CellRemark::NoRepeat};
}

} // namespace

CellReading settledPeriod(Trajectory& trajectory, const ChannelWatch& watch, const Values& values) {
    const StudyAids& aids = *watch.system.studyAids;
    const bool driven = aids.drivePeriod && values.find(aids.driveStrength) != 0;
    const std::vector channels = driven ? watch.description.stateChannels() : std::vector{watch.channel};
    trajectory.advanceTo(watch.time.low, watch.cancellation);
    if (std::isnan(channelsOf(trajectory, watch.description)[watch.channel])) {
        return {.remark = CellRemark::Undefined};
    }
    const std::unique_ptr<Trajectory> again = trajectory.clone();
    ReturnHistory returns;
    const auto add = [&](const OrbitPoint& point) {
        returns.add(point.time, transformed(channels, [&](std::size_t k) { return point.channels[k]; }));
        return true;
    };
    if (driven) {
        forEachStrobe(trajectory, watch, aids.drivePeriod(values), add);
    } else {
        forEachPeak(trajectory, watch, add);
    }
    const bool tooFew = returns.areTooFew();
    const auto scales =
        swingsOf(trajectory, watch, channels, tooFew ? watch.time.length() / 20 : returns.meanGap());
    if (!scales) {
        return {.remark = CellRemark::AtRest};
    }
    if (tooFew) {
        return !driven && scales->front().turn ? periodOfTurns(*again, watch)
                                               : CellReading{.remark = CellRemark::TooFewSwings};
    }
    returns.setScales(*scales);
    if (!driven && aids.isLossless && aids.isLossless(values) && returns.areSteady()) {
        return returns.steadyPeriod();
    }
    const auto cycle = returns.cycle(driven);
    if (!cycle) {
        return {.remark = CellRemark::NoRepeat};
    }
    return driven ? CellReading{.values = {static_cast<double>(*cycle) * aids.drivePeriod(values)},
                                .uncertainty = 0}
                  : returns.periodOfCycle(*cycle);
}

} // namespace chaoslab
