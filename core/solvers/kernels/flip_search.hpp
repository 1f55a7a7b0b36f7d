#pragma once

#include "core/solvers/divergence.hpp"
#include "core/solvers/kernels/kernels.hpp"
#include "core/solvers/lane_steps.hpp"
#include "core/solvers/model_state.hpp"

namespace chaoslab {

/// Finds when each of many cases first flips. They end at very different times, so a lane that is done takes
/// the next case at once.
template <FlowModel M>
class FlipSearch {
public:
    static void run(const M& model, const Cases& cases, double horizon, bool shortcuts,
                    const TakeNumber& take, Cancellation cancellation) {
        FlipSearch search(model, cases, horizon, shortcuts, take);
        while (search.refill(cancellation)) {
            search.advance();
        }
    }

private:
    using State = typename M::State;

    /// What a lane is working on.
    struct LaneCase {
        std::size_t index = 0;
        std::optional<ParametersOf<M>> parameters; ///< unless they are those of the first case
    };

    FlipSearch(const M& model, const Cases& cases, double horizon, bool shortcuts, const TakeNumber& take)
        : model_(model), cases_(cases), horizon_(horizon), shortcuts_(shortcuts), take_(take),
          step_(FixedStep::of(cases.at(0))), first_(model, cases.at(0)), before_(steps_.width, first_.state) {
    }

    /// False once no case is left.
    bool refill(Cancellation cancellation) {
        cancellation.check();
        for (; lanes_.size() < steps_.width && next_ < cases_.count; ++next_) {
            const Values& values = cases_.at(next_);
            LaneCase laneCase{next_};
            if (!cases_.sameParameters) {
                laneCase.parameters = model_.parameters({values});
            }
            const Lane<M> lane{.state = startingState(model_, parametersOf(laneCase), values)};
            if (widestAngle(lane.state) > pi) {
                take_(next_, 0.0);
            } else if (shortcuts_ && !model_.mayFlip(parametersOf(laneCase), lane.state)) {
                take_(next_, missing);
            } else {
                laneCases_.push_back(laneCase);
                lanes_.push_back(lane);
            }
        }
        return !lanes_.empty();
    }

    void advance() {
        const std::int64_t lastStep = step_.stepsUntil(horizon_) + 1;
        std::int64_t count = stepsInACall;
        for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
            lanes_[lane].parameters = &parametersOf(laneCases_[lane]);
            count = std::min(count, lastStep - lanes_[lane].steps);
        }
        const bool swings = shortcuts_ && step_.method == Method::Rk4 && steps_.swingUntilFlip;
        const int taken = (swings ? steps_.swingUntilFlip : steps_.advanceUntilFlip)(
            model_, lanes_, step_, static_cast<int>(count), std::span(before_).first(lanes_.size()));
        for (std::size_t lane = lanes_.size(); lane-- > 0;) {
            const std::int64_t steps = lanes_[lane].steps;
            const State& state = lanes_[lane].state;
            // Losses take energy away, so it is worth asking again now and then.
            const bool askAgain = shortcuts_ && steps % stepsInACall < taken;
            if (!isBounded(state)) {
                finish(lane, std::nullopt);
            } else if (const double angle = widestAngle(state); angle > pi) {
                const double flip = flipWithin(static_cast<double>(steps) * step_.dt, step_.dt,
                                               widestAngle(before_[lane]), angle);
                finish(lane, flip <= horizon_ ? flip : missing);
            } else if (steps == lastStep ||
                       (askAgain && !model_.mayFlip(parametersOf(laneCases_[lane]), state))) {
                finish(lane, missing);
            }
        }
    }

    void finish(std::size_t lane, std::optional<double> time) {
        take_(laneCases_[lane].index, time);
        laneCases_[lane] = laneCases_.back();
        lanes_[lane] = lanes_.back();
        laneCases_.pop_back();
        lanes_.pop_back();
    }

    [[nodiscard]] const ParametersOf<M>& parametersOf(const LaneCase& laneCase) const {
        return laneCase.parameters ? *laneCase.parameters : first_.parameters;
    }

    [[nodiscard]] double widestAngle(const State& state) const {
        double widest = 0;
        for (const std::size_t angle : model_.layout().flipAngles) {
            widest = std::max(widest, std::abs(state[angle]));
        }
        return widest;
    }

    const M& model_;
    const Cases& cases_;
    const double horizon_;
    const bool shortcuts_;
    const TakeNumber& take_;
    const LaneSteps<M> steps_ = laneSteps<M>();
    const FixedStep step_;
    const Start<M> first_;
    std::vector<LaneCase> laneCases_;
    std::vector<Lane<M>> lanes_;
    std::vector<State> before_;
    std::size_t next_ = 0;
};

} // namespace chaoslab
