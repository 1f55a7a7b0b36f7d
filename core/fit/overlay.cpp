#include "core/fit/overlay.hpp"

namespace chaoslab {
namespace {

/// Between the rows on either side, across a few missing ones but not across a long gap.
double measuredBetweenRows(const Measurement& measurement, const MeasuredChannel& channel, Unit unit,
                           double time) {
    constexpr std::ptrdiff_t mostSkipped = 5;
    const std::vector<double>& times = measurement.times;
    const std::ptrdiff_t next = std::ranges::upper_bound(times, time) - times.begin();
    const auto firstValue = [&](std::ptrdiff_t from, std::ptrdiff_t direction) -> Point {
        for (std::ptrdiff_t row = from;
             row >= 0 && row < std::ssize(times) && std::abs(row - from) <= mostSkipped; row += direction) {
            if (const auto at = static_cast<std::size_t>(row); std::isfinite(channel.values[at])) {
                return {times[at], channel.values[at]};
            }
        }
        return {missing, missing};
    };
    const Point before = firstValue(next - 1, -1);
    const Point after = firstValue(next, 1);
    if (before.x == time) {
        return before.y;
    }
    const double longestGap = (2 * mostSkipped + 2) * measurement.duration() / double(times.size());
    return after.x - before.x <= longestGap
               ? before.y + (time - before.x) / (after.x - before.x) * differenceIn(unit, after.y, before.y)
               : missing;
}

} // namespace

double valueBetweenSamples(const Track& track, std::size_t channel, double time) {
    const History& history = track.history;
    const SampleGrid& grid = history.grid();
    const SampleIndex end = track.pastEnd();
    if (time == track.frame.time) {
        return track.present()[channel];
    }
    if (time > track.frame.time || time < grid.timeOf(history.begin()) || time > grid.timeOf(end)) {
        return missing;
    }
    constexpr SampleIndex nodes = 4;
    const SampleIndex first = std::max(history.begin(), std::min(grid.after(time) - nodes / 2, end - nodes));
    const SampleIndex last = std::min(end, first + nodes);
    double sum = first < last ? 0 : missing;
    for (SampleIndex i = first; i < last; ++i) {
        double weight = 1;
        for (SampleIndex j = first; j < last; ++j) {
            weight *= i == j ? 1 : (time - grid.timeOf(j)) / (grid.timeOf(i) - grid.timeOf(j));
        }
        sum += weight * history.value(channel, i);
    }
    return sum;
}

std::vector<double> measuredChannelsNow(const System& system, const Track& track,
                                        const Measurement& measurement) {
    const Description& description = track.description;
    Values measured;
    for (const MeasuredChannel& channel : measurement.channels) {
        if (const auto column = description.findChannel(channel.id)) {
            const Unit unit = description.channels[*column].unit;
            if (const double value = measuredBetweenRows(measurement, channel, unit, track.frame.time);
                std::isfinite(value)) {
                measured.set(channel.id, value);
            }
        }
    }
    if (measured.empty()) {
        return {};
    }
    Values values = track.frame.conditions.values;
    for (const std::size_t column : description.stateChannels()) {
        const Key& key = *description.findKey(description.channels[column].id);
        values.set(key.id, std::clamp(measured.find(key.id).value_or(track.present()[column]), key.limits.low,
                                      key.limits.high));
    }
    std::vector<double> channels(description.channels.size(), missing);
    system.start(values)->observe(
        std::span(channels).first(channels.size() - 1)); // the last is the separation
    for (const auto& [id, value] : measured) {
        channels[description.channel(id)] = value; // even where the model could not be
    }
    return channels;
}

} // namespace chaoslab
