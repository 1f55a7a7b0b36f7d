#pragma once

#include "core/math/geometry.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace chaoslab {

/// One of the channels that together tell the state of a motion.
struct MotionVariable {
    std::size_t channel = 0;
    std::optional<double> turn; ///< of an angle
};

/// A variable's mean, its standard deviation and its skew, all in its own unit. An angle has the means of
/// sin θ, cos θ and sin 2θ. Mirror images may differ only in the last: a swinging pendulum's mean sine is 0.
using VariableMoments = std::array<double, 3>;

/// A stretch that lacks whole cycles needs a taper, with which the averages of regular motion converge fast.
enum class Weights : std::uint8_t { Even, Tapered };

/// The states of a motion at rising times. A `part` is a share of them: {0.5, 1} is the later half.
class StateSeries {
public:
    static constexpr Range whole{0, 1};

    explicit StateSeries(std::vector<MotionVariable> variables)
        : variables_(std::move(variables)), columns_(variables_.size()) {}

    void add(double time, std::span<const double> channels);

    [[nodiscard]] const std::vector<MotionVariable>& variables() const { return variables_; }
    [[nodiscard]] const std::vector<double>& times() const { return times_; }
    [[nodiscard]] std::size_t size() const { return times_.size(); }
    [[nodiscard]] std::span<const double> values(std::size_t k, Range part = whole) const;

    /// How far variable `k` ranges: an angle by no more than a turn.
    [[nodiscard]] double swing(std::size_t k, Range part = whole) const;

    /// The variable that ranges furthest, and how far.
    [[nodiscard]] std::size_t widest(Range part = whole) const;
    [[nodiscard]] double widestSwing(Range part) const { return swing(widest(part), part); }

    /// What a difference in each variable is measured against: its swing, unless that is next to nothing.
    [[nodiscard]] std::vector<double> scales(Range part = whole) const;

    [[nodiscard]] VariableMoments moments(std::size_t k, Range part, Weights weights) const;

    /// How often the busiest variable rises through its mean.
    [[nodiscard]] std::size_t swingCount() const;

    /// The greatest difference between two of the states, as a share of `scales`.
    [[nodiscard]] double distance(std::size_t i, std::size_t j, std::span<const double> scales) const;

private:
    std::vector<MotionVariable> variables_;
    std::vector<double> times_;
    std::vector<std::vector<double>> columns_;
};

} // namespace chaoslab
