#pragma once

#include "core/model/method.hpp"
#include "core/text/errors.hpp"

#include <algorithm>
#include <cmath>

namespace chaoslab {

inline constexpr double divergenceBound = 1e60;

/// An adaptive method that needs a shorter step has diverged.
inline constexpr double shortestAdaptiveStep = 1e-14;
inline constexpr double longestAdaptiveStep = 1; // at rest the step would grow without bound

/// Whether every value is so far from overflow that the channels made from it are finite too.
inline bool isBounded(std::span<const double> state) {
    return std::ranges::all_of(state, [](double value) { return std::abs(value) < divergenceBound; });
}

/// Says when the run diverged, and what to try.
WorkError divergedAt(double time, Method method);
WorkError mapDivergedAt(double time);

/// Events keep coming, and time no longer advances.
WorkError stalledAt(double time);

} // namespace chaoslab
