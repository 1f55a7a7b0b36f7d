#pragma once

#include "core/solvers/lane_motion.hpp"
#include "core/solvers/rotating_rk4.hpp"

// Only for sources that are compiled for each instruction set.

namespace chaoslab {

enum class FlipSteps : std::uint8_t { Plain, Rotating };

/// The functions of LaneSteps.
template <FlowModel M, InstructionSet Set>
class LaneStepper {
public:
    using Wide = Lanes<Set, M::laneVectors>;
    // Quick sines trade multiplications for a division, which AVX-512 does no faster than AVX2.
    // They pay only where the compiler sees the equations whole.
    using Quick = Lanes<Set, M::laneVectors,
                        Set == InstructionSet::Avx512 || !FixedSize<M> ? Sines::Exact : Sines::Quick>;
    using Narrow = Lanes<Set, M::tangentVectors>;
    using State = typename M::State;

    CHAOSLAB_KERNEL static void advance(const M& model, std::span<Lane<M>> cases, FixedStep step, int count,
                                        double* record) {
        if constexpr (HasLosses<M>) {
            if (!anyLossy(cases) && !cases.front().parameters->pull) {
                LaneMotion<M, Wide, Wide, Tallies::Skipped> motion(model, cases, step);
                motion.letGo();
                motion.setLossy(false);
                return run(motion, cases, count, record);
            }
        }
        LaneMotion<M, Wide, Wide, Tallies::Counted> motion(model, cases, step);
        run(motion, cases, count, record);
    }

    template <FlipSteps Steps>
    CHAOSLAB_KERNEL static int advanceUntilFlip(const M& model, std::span<Lane<M>> cases, FixedStep step,
                                                int count, std::span<State> before) {
        if constexpr (HasLosses<M>) {
            if (!anyLossy(cases)) {
                return runUntilFlip<Steps>(model, cases, step, count, before, false);
            }
        }
        return runUntilFlip<Steps>(model, cases, step, count, before, true);
    }

    CHAOSLAB_KERNEL static void advanceTangents(const M& model, std::span<Lane<M>> allCases, FixedStep step,
                                                int count, std::span<State> allTangents) {
        for (std::size_t first = 0; first < allCases.size(); first += Narrow::width) {
            const std::span cases = allCases.subspan(first, std::min(Narrow::width, allCases.size() - first));
            const std::span tangents = allTangents.subspan(first, cases.size());
            LaneMotion<M, Narrow, Dual<Narrow>, Tallies::Skipped> motion(model, cases, step);
            motion.letGo();
            motion.forEachMoving([&](std::size_t i) {
                motion.state[i].slope =
                    Narrow::gather(tangents, [&](const State& tangent) { return tangent[i]; });
            });
            while (motion.taken < count) {
                motion.step();
            }
            motion.forEachMoving([&](std::size_t i) {
                motion.state[i].slope.scatter(tangents,
                                              [&](State& tangent, double slope) { tangent[i] = slope; });
            });
            motion.finish(cases);
        }
    }

private:
    static bool anyLossy(std::span<const Lane<M>> cases) {
        return std::ranges::any_of(cases, [](const Lane<M>& lane) { return lane.parameters->lossy; });
    }

    template <class Motion>
    static void run(Motion& motion, std::span<Lane<M>> cases, int count, double* record) {
        while (motion.taken < count) {
            motion.step();
            if (record) {
                forEachIndex<M>(motion.state.size(),
                                [&](std::size_t i) { motion.state[i].store(record + i * Wide::width); });
                record += motion.state.size() * Wide::width;
            }
        }
        motion.finish(cases);
    }

    template <FlipSteps Steps>
    static int runUntilFlip(const M& model, std::span<Lane<M>> cases, FixedStep step, int count,
                            std::span<State> before, bool lossy) {
        using Numbers = std::conditional_t<Steps == FlipSteps::Plain, Quick, Wide>;
        LaneMotion<M, Numbers, Numbers, Tallies::Skipped> motion(model, cases, step);
        motion.letGo();
        motion.setLossy(lossy);
        if constexpr (Steps == FlipSteps::Plain) {
            stepUntilFlip<Numbers>(model, motion, count, before, [&] { motion.step(); });
        } else {
            RotatingRk4<M, Numbers> rotating(motion.parameters(), motion.state, step.dt);
            stepUntilFlip<Numbers>(model, motion, count, before, [&] { motion.stepBy(rotating); });
        }
        motion.finish(cases);
        return motion.taken;
    }

    template <class Numbers>
    static void stepUntilFlip(const M& model, auto& motion, int count, std::span<State> before,
                              const auto& takeStep) {
        const std::span angles = model.layout().flipAngles;
        auto earlier = roomFor<Numbers>(before.front());
        for (bool unflipped = true; unflipped && motion.taken < count;) {
            forEachIndex<M>(angles.size(), [&](std::size_t i) { earlier[i] = motion.state[angles[i]]; });
            takeStep();
            forEachIndex<M>(angles.size(),
                            [&](std::size_t i) { unflipped &= motion.state[angles[i]].allWithin(pi); });
        }
        forEachIndex<M>(angles.size(), [&](std::size_t i) {
            earlier[i].scatter(before, [&](State& state, double angle) { state[angles[i]] = angle; });
        });
    }
};

template <class M, InstructionSet Set>
LaneSteps<M> laneStepsFor() {
    using Stepper = LaneStepper<M, Set>;
    LaneSteps<M> steps{Stepper::Wide::width, Stepper::advance, nullptr, Stepper::advanceTangents};
    if constexpr (MayHaveFlips<M>) {
        steps.advanceUntilFlip = Stepper::template advanceUntilFlip<FlipSteps::Plain>;
    }
    if constexpr (HasSwing<M>) {
        steps.swingUntilFlip = Stepper::template advanceUntilFlip<FlipSteps::Rotating>;
    }
    return steps;
}

} // namespace chaoslab
