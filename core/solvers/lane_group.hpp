#pragma once

#include "core/solvers/divergence.hpp"
#include "core/solvers/flow_parts.hpp"
#include "core/solvers/lane_record.hpp"
#include "core/solvers/lane_steps.hpp"

namespace chaoslab {

/// As many cases as there are lanes, or fewer, taking the same steps from their start. They may differ in any
/// number but `dt`.
template <FlowEquations S>
class LaneGroup {
public:
    explicit LaneGroup(std::span<const Values> cases)
        : step(FixedStep::of(cases.front())), starts_(cases.begin(), cases.end()) {
        for (const Start<S>& start : starts_) {
            lanes.push_back({&start.parameters, start.state});
        }
    }

    LaneGroup(const LaneGroup&) = delete;
    LaneGroup& operator=(const LaneGroup&) = delete;

    void advance(std::int64_t count, Cancellation cancellation) {
        for (; count > 0; count -= stepsInACall) {
            cancellation.check();
            steps.advance(lanes, step, static_cast<int>(std::min<std::int64_t>(count, stepsInACall)),
                          nullptr);
        }
    }

    /// Shows every step to `read(lane, record)`, a few at a time.
    template <class Read>
    void advance(std::int64_t count, Cancellation cancellation, const Read& read) {
        constexpr std::int64_t piece = 64; // so that the record stays in the nearest cache
        constexpr std::size_t variables = std::tuple_size_v<typename S::State>;
        std::vector<double> record(piece * variables * steps.width);
        for (; count > 0; count -= piece) {
            cancellation.check();
            const auto taken = static_cast<std::size_t>(std::min(count, piece));
            steps.advance(lanes, step, static_cast<int>(taken), record.data());
            for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
                read(lane, LaneRecord{&record[lane], taken, variables, steps.width});
            }
        }
    }

    [[nodiscard]] bool diverged(std::size_t lane) const { return !isBounded(lanes[lane].state); }

    const LaneSteps<S> steps = laneSteps<S>();
    const FixedStep step;
    std::vector<Lane<S>> lanes;

private:
    std::vector<Start<S>> starts_;
};

} // namespace chaoslab
