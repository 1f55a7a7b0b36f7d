#pragma once

#include "core/model/system.hpp"
#include "core/solvers/kernels/kernels.hpp"
#include "core/studies/sweep/measures.hpp"

namespace chaoslab {

using TakeReading = std::function<void(std::size_t index, const CellReading& reading)>;

/// How each case of a sweep is measured.
struct MeasureEvaluator {
    const System& system;
    Measure measure;
    Range time; ///< from the end of the transient
    std::size_t mostPoints = 1;

    /// How many cases step together in lanes; 0 if they go one by one. They must then share a fixed step.
    std::size_t inLanes = 0;

    /// Whether the solver follows the true motion so closely that what is proved of the one holds for the
    /// other.
    bool faithful = false;

    /// Whether `system` is the quick form of the one that is studied.
    bool quick = false;

    /// The cases must share their Structure keys with `description`. They may end in any order.
    void read(const Description& description, const Cases& cases, const TakeReading& take,
              Cancellation cancellation) const;

    /// The values with which a case is read again if it `leftLanes`.
    [[nodiscard]] Values outOfLanes(const Values& values) const;

    /// Whether the measure is the time to flip, and this case provably has none.
    [[nodiscard]] bool cannotFlip(const Values& values) const;

    /// The variable of the state whose peaks the lanes can find by themselves, if that is the measure.
    [[nodiscard]] std::optional<std::size_t> peakingVariable(const Description& description,
                                                             const Values& values) const;
};

} // namespace chaoslab
