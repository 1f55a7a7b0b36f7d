#pragma once

#include "core/studies/sweep/state_series.hpp"

#include <cstdint>

// The numbers by which the attractor of one run is recognised as that of another. They are averages over
// time, so they do not depend on where on it a run happens to be.

namespace chaoslab {

/// In the order in which attractors are numbered.
enum class AttractorKind : std::uint8_t { Rest, Stall, Turning, Cycle, Torus, Chaos };

/// Reads traits: the kind and the period, then for each variable its channel and the ranges of its moments.
struct AttractorTraits {
    static constexpr std::size_t head = 2, moments = VariableMoments().size(), perVariable = 1 + 2 * moments;

    std::span<const double> numbers;

    [[nodiscard]] AttractorKind kind() const { return static_cast<AttractorKind>(numbers[0]); }
    [[nodiscard]] std::size_t period() const { return static_cast<std::size_t>(numbers[1]); }
    [[nodiscard]] std::size_t variables() const { return (numbers.size() - head) / perVariable; }

    [[nodiscard]] std::size_t channel(std::size_t k) const {
        return static_cast<std::size_t>(numbers[head + perVariable * k]);
    }

    /// Where one of the VariableMoments of variable `k` surely lies.
    [[nodiscard]] Range moment(std::size_t k, std::size_t which) const {
        const std::size_t place = head + perVariable * k + 1 + 2 * which;
        return {numbers[place], numbers[place + 1]};
    }
};

/// `size` is the description's `stateSize`.
std::vector<double> traitsOfPoint(AttractorKind kind, std::span<const MotionVariable> variables,
                                  std::span<const double> channels, double size);

/// Those of the rest that a run is closing in on at a constant rate; none if it is not.
std::vector<double> traitsOfApproach(const StateSeries& samples, double size);

/// `orbit` holds one period in even steps.
std::vector<double> traitsOfCycle(AttractorKind kind, const StateSeries& orbit, std::size_t period);

/// From the later half of a run that never repeats. It counts as chaos until `setKind` says otherwise.
std::vector<double> traitsOfWandering(const StateSeries& samples);

inline void setKind(std::vector<double>& traits, AttractorKind kind) {
    traits.front() = static_cast<double>(kind);
}

} // namespace chaoslab
