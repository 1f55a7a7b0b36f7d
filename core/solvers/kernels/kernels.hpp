#pragma once

#include "core/model/study_aids.hpp"
#include "core/solvers/kernels/growth.hpp"
#include "core/solvers/state_layout.hpp"

#include <functional>

// A model's equations, compiled for lanes and duals. `kernelsOf` in kernels_of.hpp makes them.

namespace chaoslab {

/// The equations of a smooth flow or map, together with those of its tangent vectors.
struct Linearisation {
    StateLayout layout;
    std::vector<double> start;
    std::size_t dimension; ///< of a tangent vector, which leaves out the clocks and tallies

    /// `x` is the state, and then any tangent vectors. `out` gets the rates of a flow or the next
    /// state of a map, and then the Jacobian of those times each vector.
    std::function<void(std::span<const double> x, std::span<double> out, double time)> evaluate;

    /// Of directions that are left out, because errors in them change at a known rate whatever the motion.
    std::vector<double> otherExponents;

    /// The longest that an adaptive step from `x` may be.
    std::function<double(std::span<const double> x, double time)> longestStep =
        [](std::span<const double> /*x*/, double /*time*/) { return infinity; };

    /// The system's own channels at a state. With a ledger, `channels` ends where those do. It may be empty.
    std::function<void(std::span<const double> state, std::span<double> channels)> observe;

    /// Where tangent vector k begins in `x`.
    [[nodiscard]] std::size_t placeOfVector(std::size_t k) const { return start.size() + k * dimension; }
};

/// Cases that are made only as they are needed.
struct Cases {
    std::size_t count = 0;
    std::function<const Values&(std::size_t index)> at; ///< the result holds until the next call
    bool sameParameters = false;                        ///< they differ in State keys alone
};

/// Told each case's number as soon as it is known: `missing` if there is none, and nothing if it diverged.
using TakeNumber = std::function<void(std::size_t index, std::optional<double> number)>;

/// Told the peaks of a case in order.
using TakePeak = std::function<void(std::size_t index, double height)>;

/// The values of a channel at the start and at the end of a watch.
struct EndValues {
    double first, last;
};

/// The cases of one call share a fixed-step method and its `dt`. A span holds up to `width` of them.
struct LaneKernels {
    std::size_t width;

    /// How many cases `record` can hold for so many steps: from 2 to `width`.
    std::function<std::size_t(double steps)> casesOnRecord;

    /// A trajectory for each case, which can be read from `time.low` on; null for one that diverges.
    std::function<std::vector<std::unique_ptr<Trajectory>>(std::span<const Values> cases, Range time,
                                                           Cancellation cancellation)>
        record;

    /// The growth of one error in each case; nothing for one that diverges.
    std::function<std::vector<std::optional<Growth>>(std::span<const Values> cases, Range time,
                                                     Cancellation cancellation)>
        growths;

    /// The peaks of a variable of the state, for RK4. Returns nothing for a case that diverges.
    std::function<std::vector<std::optional<EndValues>>(std::span<const Values> cases, std::size_t variable,
                                                        double stateSize, Range time, const TakePeak& take,
                                                        Cancellation cancellation)>
        peaks;

    /// Looks from the start until `horizon`. The `shortcuts` suit only a step that follows the true motion
    /// closely: it gives up a case that can no longer flip, and may carry the sines from stage to stage.
    std::function<void(const Cases& cases, double horizon, bool shortcuts, const TakeNumber& take,
                       Cancellation cancellation)>
        flipTimes;
};

struct Kernels {
    /// Nothing if, with these values, events change the equations.
    std::function<std::optional<Linearisation>(const Values& values)> linearise;

    /// For flows without events. Their State keys have the same places among the channels as in the state.
    std::optional<LaneKernels> lanes;

    /// The layout's. They have the same places among the channels as in the state.
    std::span<const std::size_t> flipAngles;

    /// False only if the true motion from these values provably never flips.
    std::function<bool(const Values& values)> mayFlip;
};

/// Null if the system has none.
inline const LaneKernels* lanesOf(const System& system) {
    const Kernels* kernels = system.studyAids->kernels.get();
    return kernels && kernels->lanes ? &*kernels->lanes : nullptr;
}

/// When a flip came, within a step that ended at `time`, from the widest angle before and after it.
inline double flipWithin(double time, double step, double before, double after) {
    return before > pi ? time - step : time - step * (after - pi) / (after - before);
}

/// Component `i` of a direction that is at right angles to nothing in particular.
inline double genericComponent(std::size_t i) {
    return 0.5 + std::fmod(std::numbers::phi * static_cast<double>((i + 1) * (i + 2)), 1.0);
}

} // namespace chaoslab
