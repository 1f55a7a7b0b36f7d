#pragma once

#include "core/systems/water_wheel/water_wheel.hpp"

// What the whole wheel shares with the reduced one and with its studies.

namespace chaoslab::wheel {

using Mode = WaterWheel::Mode;
using Parameters = WaterWheel::Parameters<double>;
using Tap = WaterWheel::Tap;

/// ω must pass this the other way to count as a reversal, or a stalled wheel would count noise. rad/s.
inline constexpr double reversalThreshold = 1e-6;

inline double pitchOf(const Parameters& p) {
    return 2 * pi / static_cast<double>(p.offsets.size());
}

inline bool isGap(std::int64_t zone) {
    return zone % 2 != 0;
}

/// The angle at which a zone begins, and the one before it ends.
inline double zoneStart(const Parameters& p, std::int64_t zone) {
    return static_cast<double>(zone >> 1) * pitchOf(p) + (isGap(zone) ? p.w : -p.w) / 2;
}

inline void enterZone(const Parameters& p, Mode& mode, std::int64_t zone) {
    const auto count = static_cast<std::int64_t>(p.offsets.size());
    mode.zone = zone;
    mode.underJet.reset();
    if (!isGap(zone)) {
        mode.underJet = static_cast<std::size_t>((-zone / 2 % count + count) % count);
    }
}

inline void turnTo(int direction, Mode& mode) {
    mode.reversals += mode.direction == -direction ? 1 : 0;
    mode.direction = direction;
}

inline void countReversal(double omega, Mode& mode) {
    if (std::abs(omega) > reversalThreshold) {
        turnTo(omega > 0 ? 1 : -1, mode);
    }
}

/// lorenz_x, lorenz_y, lorenz_z, σ and ρ. `moment` is (Σ mₖ sin φₖ, Σ mₖ cos φₖ).
std::array<double, 5> lorenzEquivalents(const Parameters& p, double omega, Point moment);

} // namespace chaoslab::wheel
