#include "core/io/import/draft_measurement.hpp"

namespace chaoslab::measured {
namespace {

/// Finds where a body that was held still is let go.
class ReleaseFinder {
public:
    /// A hand that holds it may shake by the share `tremor` of the whole motion.
    ReleaseFinder(std::span<const double> times, const std::vector<std::vector<double>>& channels,
                  double tremor)
        : times_(times), longestStep_(3.5 * usualStep(times)) {
        double widest = 0;
        for (const std::vector<double>& values : channels) {
            widest = std::max(widest, extentOf(values).length());
        }
        for (const std::vector<double>& values : channels) {
            const double noise = noiseIn(times, values);
            watched_.push_back({values, noise, std::max(8 * noise, tremor * widest)});
        }
    }

    /// The first row of the free motion: after the rest that the most motion follows. 0 if there is none.
    [[nodiscard]] std::size_t firstFreeRow() const {
        struct Motion {
            std::size_t first = 0;
            std::size_t length = 0; ///< in stretches of standing still
        };
        std::vector<Motion> motions(1);
        for (std::size_t begin = 0, end = 0; begin < times_.size(); begin = end) {
            end = endOfStillness(begin);
            if (const auto release = releaseAfter(begin, end)) {
                motions.push_back({*release});
            } else {
                ++motions.back().length;
            }
        }
        const auto main = std::ranges::max_element(motions, {}, &Motion::length);
        const bool outweighs = std::all_of(motions.begin(), main,
                                           [&](Motion earlier) { return 3 * earlier.length < main->length; });
        return outweighs ? main->first : 0;
    }

private:
    struct Watched {
        std::span<const double> values;
        double noise;
        double play; ///< how far it may move while it is held
    };

    [[nodiscard]] bool isBlank(std::size_t row) const {
        return std::ranges::all_of(watched_,
                                   [&](const Watched& each) { return std::isnan(each.values[row]); });
    }

    /// As a tracker does that has stuck and finds its mark again. A body gathers speed.
    [[nodiscard]] bool leapsAt(std::size_t row) const {
        return row + 1 == times_.size() || isBlank(row) || times_[row] - times_[row - 1] > longestStep_ ||
               std::ranges::any_of(watched_, [&](const Watched& each) {
                   const std::span<const double> near = each.values.subspan(row - 1, 3);
                   return std::abs(near[1] - near[0]) > 1.2 * std::abs(near[2] - near[1]) + 1.5 * each.play;
               });
    }

    [[nodiscard]] std::size_t endOfStillness(std::size_t begin) const {
        std::vector<Range> ranges(watched_.size());
        for (std::size_t row = begin; row < times_.size(); ++row) {
            if (row > begin &&
                (isBlank(row - 1) || isBlank(row) || times_[row] - times_[row - 1] > longestStep_)) {
                return row; // nobody knows what it did in a gap
            }
            for (std::size_t i = 0; i < ranges.size(); ++i) {
                ranges[i].include(watched_[i].values[row]);
                if (ranges[i].length() > watched_[i].play) {
                    return row;
                }
            }
        }
        return times_.size();
    }

    /// A falling body takes as long to its first play as from there to four. At the turn of a swing it has
    /// stood still for twice that time; if it has for six times, it was held.
    [[nodiscard]] std::optional<std::size_t> releaseAfter(std::size_t begin, std::size_t end) const {
        constexpr std::size_t fewestRows = 5;
        if (end - begin < fewestRows || end == times_.size() || creeps(begin, end) || leapsAt(end)) {
            return std::nullopt;
        }
        std::vector<double> levels;
        for (const Watched& each : watched_) {
            const std::span<const double> still = each.values.subspan(begin, end - begin);
            levels.push_back(medianOf({still.begin(), still.end()}));
        }
        const auto departure = [&](std::size_t row, double Watched::*measure) {
            double most = 0;
            for (std::size_t i = 0; i < levels.size(); ++i) {
                most =
                    std::fmax(most, std::abs(watched_[i].values[row] - levels[i]) / (watched_[i].*measure));
            }
            return most;
        };
        const double stillFor = times_[end - 1] - times_[begin];
        const auto timeOfPassing = [&](double plays) {
            for (std::size_t row = end - 1; row + 1 < times_.size() && times_[row] < times_[end] + stillFor;
                 ++row) {
                const double before = std::sqrt(departure(row, &Watched::play));
                if (const double after = std::sqrt(departure(row + 1, &Watched::play));
                    after > std::sqrt(plays)) {
                    return std::lerp(times_[row], times_[row + 1],
                                     (std::sqrt(plays) - before) / (after - before));
                }
            }
            return infinity;
        };
        const double leaving = timeOfPassing(1);
        const double falling = timeOfPassing(4) - leaving;
        if (!(stillFor >= 6 * falling)) {
            return std::nullopt;
        }
        std::size_t row = end - 1;
        while (row > begin && times_[row - 1] >= leaving - 1.1 * falling &&
               departure(row, &Watched::noise) > 3) {
            --row;
        }
        return row;
    }

    /// As a body does that is balanced and not held.
    [[nodiscard]] bool creeps(std::size_t begin, std::size_t end) const {
        return std::ranges::any_of(watched_, [&](const Watched& each) {
            const std::span<const double> late = each.values.first(end).subspan(begin + (end - begin) / 4);
            const auto always = [&](auto order) {
                return std::ranges::adjacent_find(late, std::not_fn(order)) == late.end();
            };
            return late.size() >= 8 && (always(std::less()) || always(std::greater()));
        });
    }

    std::span<const double> times_;
    double longestStep_;
    std::vector<Watched> watched_;
};

/// A wheel that stands while its buckets fill is not being held, and neither is anything in the program's own
/// tables, which have more channels than a state.
std::size_t rowOfRelease(DraftMeasurement& draft) {
    const MeasurementAids& aids = draft.aids;
    if (!(aids.hangs || aids.room) ||
        draft.channels.size() > draft.run.describe().stateChannels().size() + 1) {
        return 0;
    }
    using Ids = std::initializer_list<std::string Marker::*>;
    for (const Ids& kinds : {Ids{&Marker::x, &Marker::y}, Ids{&Marker::angle}, Ids{&Marker::rate}}) {
        std::vector<std::vector<double>> channels;
        for (const Marker& marker : aids.markers) {
            for (const auto kind : kinds) {
                if (const DraftChannel* channel = draft.find(marker.*kind)) {
                    std::vector<double>& values = channels.emplace_back(channel->values);
                    if (const auto turn = kind == &Marker::angle ? turnOfWrapping(values) : std::nullopt) {
                        unwrap(values, *turn);
                    }
                }
            }
        }
        // A steady hand, a shaky one, and a motion of many whole turns.
        for (const double tremor : {0.015, 0.04, 0.002}) {
            if (const std::size_t row =
                    channels.empty() ? 0 : ReleaseFinder(draft.times, channels, tremor).firstFreeRow()) {
                return row;
            }
        }
        if (!channels.empty()) {
            break;
        }
    }
    return 0;
}

void keepRows(DraftMeasurement& draft, std::size_t begin, std::size_t end) {
    const auto cut = [&](std::vector<double>& values) {
        values.resize(end);
        values.erase(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(begin));
    };
    cut(draft.times);
    for (DraftChannel& channel : draft.channels) {
        cut(channel.values);
    }
}

} // namespace

void settleSpan(DraftMeasurement& draft) {
    const Conventions& asked = draft.asked;
    const Range whole{draft.times.front(), draft.times.back()};
    const auto shown = [](double time) { return withUnit(roundedNumber(time, 6), Unit::Second); };
    const auto isWanted = [&](double time) {
        return isInSpan(time, {asked.from.value_or(0), asked.to.value_or(infinity)});
    };
    const auto first = std::ranges::find_if(draft.times, isWanted);
    if (first == draft.times.end()) {
        throw InputError(Text::tr("no row lies between %1 and %2. The rows go from %3 to %4")
                             .arg(shown(asked.from.value_or(0)), shown(asked.to.value_or(whole.high)),
                                  shown(whole.low), shown(whole.high)));
    }
    keepRows(draft, std::size_t(first - draft.times.begin()),
             std::size_t(std::find_if_not(first, draft.times.end(), isWanted) - draft.times.begin()));
    const std::size_t release = asked.from ? 0 : rowOfRelease(draft);
    keepRows(draft, release, draft.times.size());

    const Range used{draft.times.front(), draft.times.back()};
    draft.result.conventions.from = used.low;
    draft.result.conventions.to = used.high;
    if (release > 0) {
        draft.result.remark(
            Text::tr("the rest before the release is left out, and t counts from %1 in the file")
                .arg(shown(used.low)),
            "--from");
    }
    if (used.high != whole.high ||
        (used.low != whole.low && release == 0)) { // the user knows, but not a figure's reader
        warn(draft.result.measurement.remarks,
             Text::tr("these are the file's rows from %1 to %2").arg(shown(used.low), shown(used.high)));
    }
    for (double& time : draft.times) {
        time = used.low == 0 ? time : roundedToDigits(time - used.low, 12);
    }
}

} // namespace chaoslab::measured
