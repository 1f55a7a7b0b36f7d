#pragma once

#include "core/solvers/divergence.hpp"
#include "core/solvers/lane_steps.hpp"
#include "core/solvers/model_state.hpp"

namespace chaoslab {

/// As many cases as there are lanes, or fewer, taking the same steps from their start. They may differ in any
/// number but `dt`.
template <FlowModel M>
class LaneGroup {
public:
    LaneGroup(const M& model, std::span<const Values> cases)
        : step(FixedStep::of(cases.front())), model_(model) {
        starts_.reserve(cases.size());
        for (const Values& values : cases) {
            const Start<M>& start = starts_.emplace_back(model, values);
            lanes.push_back({&start.parameters, start.state});
        }
    }

    LaneGroup(const LaneGroup&) = delete;
    LaneGroup& operator=(const LaneGroup&) = delete;

    void advance(std::int64_t count, Cancellation cancellation) {
        for (; count > 0; count -= stepsInACall) {
            cancellation.check();
            steps.advance(model_, lanes, step, static_cast<int>(std::min<std::int64_t>(count, stepsInACall)),
                          nullptr);
        }
    }

    /// Shows every step to `read(lane, record)`, a few at a time.
    template <class Read>
    void advance(std::int64_t count, Cancellation cancellation, const Read& read) {
        constexpr std::int64_t piece = 64; // so that the record stays in the nearest cache
        const std::size_t variables = lanes.front().state.size();
        std::vector<double> record(piece * variables * steps.width);
        for (; count > 0; count -= piece) {
            cancellation.check();
            const auto taken = static_cast<std::size_t>(std::min(count, piece));
            steps.advance(model_, lanes, step, static_cast<int>(taken), record.data());
            for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
                read(lane, LaneRecord{&record[lane], taken, variables, steps.width});
            }
        }
    }

    [[nodiscard]] bool diverged(std::size_t lane) const { return !isBounded(lanes[lane].state); }

    const LaneSteps<M> steps = laneSteps<M>();
    const FixedStep step;
    std::vector<Lane<M>> lanes;

private:
    const M& model_;
    std::vector<Start<M>> starts_;
};

} // namespace chaoslab
