#pragma once

#include "core/model/description.hpp"

#include <span>

namespace chaoslab {

/// How far each variable of a run's state ranges, as the yardstick for its difference from another run.
class MotionRanges {
public:
    /// Two runs have visibly parted once they differ by this share of a range.
    static constexpr double visibleShare = 0.01;

    /// A sample may fall between two runs' versions of one impact, so they must stay apart for so many.
    static constexpr int samplesToConfirm = 3;

    /// At the start nothing has moved yet, and any difference would be large beside that. So the ranges begin
    /// with a look ahead, for this long in the description's `timeScale`.
    static constexpr double lookAhead = 20;

    explicit MotionRanges(const Description& description);

    void include(std::span<const double> channels);

    /// The largest difference in a variable, as a share of its range. An angle's is a full turn at most.
    [[nodiscard]] double shareApart(std::span<const double> channels, std::span<const double> others) const;

private:
    struct Variable {
        std::size_t channel;
        double widest;
        Range range;
    };

    std::vector<Variable> variables_;
    double stateSize_;
};

} // namespace chaoslab
