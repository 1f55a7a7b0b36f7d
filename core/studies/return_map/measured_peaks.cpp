#include "core/studies/return_map/measured_peaks.hpp"

#include <optional>

namespace chaoslab {
namespace {

/// Of the least-squares parabola through the rows from `first` to `last`; nothing if it has none among them.
std::optional<Point> vertexOf(const MeasuredStretch& stretch, std::size_t first, std::size_t last) {
    const std::span<const double> times = stretch.times.subspan(first, last + 1 - first),
                                  values = stretch.values.subspan(first, times.size());
    const double middle = meanOf(times), level = meanOf(values);
    const auto meanProduct = [&](const auto& term) {
        double sum = 0;
        for (std::size_t i = 0; i < times.size(); ++i) {
            sum += term(times[i] - middle, values[i] - level);
        }
        return sum / static_cast<double>(times.size());
    };
    // 1, t and `bend` are orthogonal over these rows, so each is fitted by itself.
    const double variance = meanProduct([](double t, double) { return t * t; });
    const double skew = meanProduct([](double t, double) { return t * t * t; }) / variance;
    const auto bend = [=](double t) { return t * t - skew * t - variance; };
    const double slope = meanProduct([](double t, double y) { return t * y; }) / variance;
    const double curvature = meanProduct([&](double t, double y) { return bend(t) * y; }) /
                             meanProduct([&](double t, double) { return bend(t) * bend(t); });
    const double offset = (skew - slope / curvature) / 2;
    if (!(curvature < 0) || !Range{times.front(), times.back()}.contains(middle + offset)) {
        return std::nullopt;
    }
    return Point{middle + offset, level + slope * offset + curvature * bend(offset)};
}

/// The highest row alone would be too high by its noise, or too low by missing the top.
Point fittedPeak(const MeasuredStretch& stretch, std::size_t top, double noiseSwing) {
    const double foot = stretch.values[top] - noiseSwing;
    std::size_t first = top - 1, last = top + 1;
    while (first > 0 && stretch.values[first] > foot) {
        --first;
    }
    while (last + 1 < stretch.values.size() && stretch.values[last] > foot) {
        ++last;
    }
    return vertexOf(stretch, first, last).value_or(Point{stretch.times[top], stretch.values[top]});
}

} // namespace

std::vector<Point> peaksIn(const MeasuredStretch& stretch, double noiseSwing, bool stepwise) {
    const auto& [times, values] = stretch;
    std::vector<Point> peaks;
    double lowest = values.front(); // since the latest peak
    std::size_t top = 0;            // the highest row since then, once one is clear of the noise
    for (std::size_t row = 1; row < values.size(); ++row) {
        if (values[row] > (top > 0 ? values[top] : lowest + noiseSwing)) {
            top = row;
        } else if (top == 0) {
            lowest = std::min(lowest, values[row]);
        } else if (values[row] < values[top] - noiseSwing) {
            peaks.push_back(stepwise ? Point{times[top], values[top]} : fittedPeak(stretch, top, noiseSwing));
            top = 0;
            lowest = values[row];
        }
    }
    return peaks;
}

} // namespace chaoslab
