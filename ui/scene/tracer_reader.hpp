#pragma once

#include "core/playback/recording.hpp"

namespace chaoslab::ui {

/// Reads a tracer's place out of samples and frames.
class TracerReader {
public:
    TracerReader(const Tracer& tracer, const Description& description)
        : x_(description.channel(tracer.channels.x)), y_(description.channel(tracer.channels.y)),
          z_(description.findChannel(tracer.channels.z)) {}

    Point operator()(std::span<const double> channels) const {
        return {channels[x_], channels[y_], z_ ? channels[*z_] : 0};
    }

    Point operator()(const History& history, SampleIndex index) const {
        return {history.value(x_, index), history.value(y_, index), z_ ? history.value(*z_, index) : 0};
    }

    bool operator==(const TracerReader&) const = default;

private:
    std::size_t x_, y_;
    std::optional<std::size_t> z_;
};

} // namespace chaoslab::ui
