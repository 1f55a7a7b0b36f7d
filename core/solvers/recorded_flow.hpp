#pragma once

#include "core/solvers/lane_group.hpp"
#include "core/solvers/stepper.hpp"

namespace chaoslab {

/// A trajectory whose steps were taken ahead of time in a lane, so that whatever reads a trajectory gains
/// from lanes. Between the steps on record, and beyond the last, it steps by itself.
template <FlowEquations S>
class RecordedFlow final : public Trajectory {
public:
    using State = typename S::State;
    using Record = std::vector<State>;

    static std::size_t casesOnRecord(double steps) {
        const auto width = static_cast<double>(laneSteps<S>().width);
        return static_cast<std::size_t>(std::clamp(mostStatesOnRecord / steps, 2.0, width));
    }

    /// A trajectory for each case, which can be read from `time.low` on; null for one that diverges.
    static std::vector<std::unique_ptr<Trajectory>> record(std::span<const Values> cases, Range time,
                                                           Cancellation cancellation) {
        LaneGroup<S> group(cases);
        const std::int64_t first = group.step.stepsUntil(time.low);
        const std::int64_t count =
            std::min(group.step.stepsUntil(time.high) - first, mostStatesOnRecord / std::ssize(cases));
        group.advance(first, cancellation);
        std::vector<Record> records(cases.size());
        for (std::size_t lane = 0; lane < cases.size(); ++lane) {
            records[lane].reserve(static_cast<std::size_t>(count) + 1);
            records[lane].push_back(group.lanes[lane].state);
        }
        group.advance(count, cancellation, [&](std::size_t lane, const LaneRecord& piece) {
            for (std::size_t step = 0; step < piece.steps; ++step) {
                State& state = records[lane].emplace_back();
                for (std::size_t i = 0; i < state.size(); ++i) {
                    state[i] = piece.at(step, i);
                }
            }
        });
        std::vector<std::unique_ptr<Trajectory>> trajectories(cases.size());
        for (std::size_t lane = 0; lane < cases.size(); ++lane) {
            if (!group.diverged(lane)) {
                trajectories[lane] =
                    std::make_unique<RecordedFlow>(cases[lane], std::move(records[lane]), first);
            }
        }
        return trajectories;
    }

    RecordedFlow(const Values& values, Record steps, std::int64_t first)
        : present_(values), startingEnergy_(energyWithHeat<S>(present_.parameters, present_.state)),
          grid_(FixedStep::of(values)), record_(std::make_shared<const Record>(std::move(steps))),
          first_(first), step_(first - 1) {}

    [[nodiscard]] std::unique_ptr<Trajectory> clone() const override {
        return std::make_unique<RecordedFlow>(*this);
    }

    void advanceTo(double time, Cancellation cancellation) override {
        const std::int64_t due = grid_.stepsUntil(time);
        if (const auto known = std::min(due, first_ + std::ssize(*record_) - 1); known > step_) {
            step_ = known;
            onGrid_ = (*record_)[static_cast<std::size_t>(known - first_)];
        }
        for (; step_ < due; ++step_) {
            cancellation.check();
            onGrid_ = stateAfter(grid_.dt);
        }
        const double elapsed = time - gridTime();
        present_.state = elapsed > time * FixedStep::rounding ? stateAfter(elapsed) : onGrid_;
    }

    void observe(std::span<double> channels) const override {
        observeFlow<S>(present_.parameters, {}, present_.state, startingEnergy_, channels);
    }

    void change(const Conditions& /*conditions*/, const Values& /*state*/) override {
        throw std::logic_error("what is on record cannot be edited");
    }

    [[nodiscard]] std::size_t bytes() const override { return sizeof(RecordedFlow); }

private:
    /// Of all the cases together: 48 MB.
    static constexpr std::int64_t mostStatesOnRecord = 48'000'000 / sizeof(State);

    [[nodiscard]] double gridTime() const { return static_cast<double>(step_) * grid_.dt; }

    [[nodiscard]] State stateAfter(double elapsed) const {
        const auto rates = [this](const State& x, State& out, double time) {
            S::derivative(present_.parameters, Smooth{}, time, std::span<const double>(x),
                          std::span<double>(out));
        };
        State state{};
        FixedStepper<State>(grid_.method, elapsed, coordinatesOf<S>())
            .step(rates, onGrid_, gridTime(), infinity, state);
        if (!isBounded(state)) {
            throw divergedAt(gridTime(), grid_.method);
        }
        return state;
    }

    Start<S> present_;
    double startingEnergy_;
    FixedStep grid_;
    std::shared_ptr<const Record> record_;
    std::int64_t first_; ///< the number of the first step on record
    std::int64_t step_;  ///< the number of the step that `onGrid_` follows
    State onGrid_{};
};

} // namespace chaoslab
