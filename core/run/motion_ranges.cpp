#include "core/run/motion_ranges.hpp"

#include "core/solvers/noise.hpp"

namespace chaoslab {

MotionRanges::MotionRanges(const Description& description) : stateSize_(description.stateSize) {
    for (const std::size_t channel : description.stateChannels()) {
        variables_.push_back({channel, fullTurn(description.channels[channel].unit).value_or(infinity)});
    }
}

void MotionRanges::include(std::span<const double> channels) {
    for (Variable& variable : variables_) {
        variable.range.include(channels[variable.channel]);
    }
}

double MotionRanges::shareApart(std::span<const double> channels, std::span<const double> others) const {
    double share = 0;
    for (const auto& [channel, widest, range] : variables_) {
        // Something at rest has no range to speak of, and its noise must not count as visible.
        const double least = noiseAround(channels[channel], stateSize_) / visibleShare;
        share = std::max(share, std::abs(others[channel] - channels[channel]) /
                                    std::max(std::min(range.length(), widest), least));
    }
    return share;
}

} // namespace chaoslab
