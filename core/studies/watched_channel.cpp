#include "core/studies/watched_channel.hpp"

namespace chaoslab {

std::vector<double> channelsOf(const Trajectory& trajectory, const Description& description) {
    std::vector<double> channels(description.channels.size(), missing);
    trajectory.observe(std::span(channels).first(channels.size() - 1));
    return channels;
}

Values stateOf(const Trajectory& trajectory, const Description& description) {
    const std::vector<double> channels = channelsOf(trajectory, description);
    Values state;
    for (const std::size_t channel : description.stateChannels()) {
        const Key& key = description.key(description.channels[channel].id);
        state.set(key.id, std::clamp(channels[channel], key.limits.low, key.limits.high));
    }
    return state;
}

std::size_t watchedChannel(const System& system, const Values& values, std::string_view id) {
    const Description description = system.describe(values);
    const std::size_t channel = description.channel(id);
    if (description.channels[channel].id == separationId) {
        throw InputError(Text::tr("a study follows one copy, so it has no %1").arg(separationId));
    }
    if (std::isnan(channelsOf(*system.start(values), description)[channel])) {
        throw InputError(
            Text::tr("%1 does not exist with these values").arg(description.channels[channel].id));
    }
    return channel;
}

std::string firstStateChannel(const Description& description) {
    return description.channels[description.stateChannels().at(0)].id;
}

std::string symbolOfChannel(const Description& description, const std::string& id) {
    const auto channel = description.findChannel(description.channelIdFor(id));
    return channel ? description.channels[*channel].symbol : id;
}

void checkLength(const Description& description, const Study& study, std::size_t orbits) {
    constexpr double mostSamples = 1e10;
    const double longest = mostSamples * description.sampleInterval / static_cast<double>(orbits);
    if (study.transient + study.duration > longest) {
        throw InputError(
            Text::tr("the transient and the duration together are above this study's limit of %1")
                .arg(withUnit(roundedNumber(longest, 6), description.timeUnit)));
    }
}

double plotted(double value, Unit unit) {
    const auto turn = fullTurn(unit);
    return turn ? std::remainder(value, *turn) : value;
}

StudyAxis axisAround(const Channel& channel, Range seen) {
    if (seen.empty()) {
        seen = {0, 0};
    }
    // Points that differ only by the solver's error are one point, and must look like one.
    const double size = std::max(std::abs(seen.middle()), 1e-3);
    const double margin = seen.length() > 1e-6 * size ? 0.04 * seen.length() : std::max(0.1 * size, 0.1);
    return {std::string(trimmed(channel.label.str() + ' ' + symbolAfterLabel(channel))),
            channel.unit,
            {seen.low - margin, seen.high + margin},
            false,
            {},
            channel.id};
}

void forEachSample(Trajectory& trajectory, const ChannelWatch& watch, Range time, double interval,
                   const TakeSample& take) {
    std::vector<double> channels = ownChannels(watch);
    double now = -infinity;
    for (std::int64_t taken = 0; now < time.high; ++taken) {
        now = std::min(time.low + static_cast<double>(taken) * interval, time.high);
        watch.cancellation.check();
        trajectory.advanceTo(now, watch.cancellation);
        trajectory.observe(channels);
        take(now, channels);
    }
}

void forEachStrobe(Trajectory& trajectory, const ChannelWatch& watch, double period,
                   const TakeOrbitPoint& take) {
    constexpr double rounding = 1e-9; // of a period: a flash at either end counts
    if (!(period > 0) || !std::isfinite(period)) {
        return;
    }
    std::vector<double> channels = ownChannels(watch);
    for (auto flash = static_cast<std::int64_t>(std::ceil(watch.time.low / period - rounding));
         static_cast<double>(flash) <= watch.time.high / period + rounding; ++flash) {
        const double time = std::clamp(static_cast<double>(flash) * period, watch.time.low, watch.time.high);
        watch.cancellation.check();
        trajectory.advanceTo(time, watch.cancellation);
        trajectory.observe(channels);
        if (!take({time, channels})) {
            return;
        }
    }
}

} // namespace chaoslab
