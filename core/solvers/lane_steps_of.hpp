#pragma once

#include "core/solvers/lane_motion.hpp"

// Only for sources that are compiled for each instruction set.

namespace chaoslab {

/// The functions of LaneSteps.
template <FlowEquations S, InstructionSet Set>
class LaneStepper {
public:
    using Wide = Lanes<Set, 3>; // fewer vectors leave the processor waiting, and more overflow its registers
    // Quick sines trade multiplications for a division, which AVX-512 does no faster than AVX2.
    using Quick = Lanes<Set, 3, Set == InstructionSet::Avx512 ? Sines::Exact : Sines::Quick>;
    using Narrow = Lanes<Set, 1>; // a dual is two vectors already
    using State = typename S::State;

    CHAOSLAB_KERNEL static void advance(std::span<Lane<S>> cases, FixedStep step, int count, double* record) {
        if constexpr (HasLosses<S>) {
            if (!anyLossy(cases) && !cases.front().parameters->pull) {
                LaneMotion<S, Wide, Wide, withoutTallies> motion(cases, step);
                motion.letGo();
                motion.setLossy(false);
                return run(motion, cases, count, record);
            }
        }
        LaneMotion<S, Wide, Wide, size> motion(cases, step);
        run(motion, cases, count, record);
    }

    CHAOSLAB_KERNEL static int advanceUntilFlip(std::span<Lane<S>> cases, FixedStep step, int count,
                                                std::span<State> before) {
        if constexpr (HasLosses<S>) {
            if (!anyLossy(cases)) {
                return runUntilFlip(cases, step, count, before, false);
            }
        }
        return runUntilFlip(cases, step, count, before, true);
    }

    CHAOSLAB_KERNEL static void advanceTangents(std::span<Lane<S>> allCases, FixedStep step, int count,
                                                std::span<State> allTangents) {
        for (std::size_t first = 0; first < allCases.size(); first += Narrow::width) {
            const std::span cases = allCases.subspan(first, std::min(Narrow::width, allCases.size() - first));
            const std::span tangents = allTangents.subspan(first, cases.size());
            LaneMotion<S, Narrow, Dual<Narrow>, withoutTallies> motion(cases, step);
            motion.letGo();
            unrolled<withoutTallies>([&](std::size_t i) {
                motion.state[i].slope =
                    Narrow::gather(tangents, [&](const State& tangent) { return tangent[i]; });
            });
            while (motion.taken < count) {
                motion.step();
            }
            unrolled<withoutTallies>([&](std::size_t i) {
                motion.state[i].slope.scatter(tangents,
                                              [&](State& tangent, double slope) { tangent[i] = slope; });
            });
            motion.finish(cases);
        }
    }

private:
    static constexpr std::size_t size = std::tuple_size_v<State>;
    static constexpr std::size_t withoutTallies = HasLedger<S> ? size - 2 : size;

    static bool anyLossy(std::span<const Lane<S>> cases) {
        return std::ranges::any_of(cases, [](const Lane<S>& lane) { return lane.parameters->lossy; });
    }

    template <class Motion>
    static void run(Motion& motion, std::span<Lane<S>> cases, int count, double* record) {
        while (motion.taken < count) {
            motion.step();
            if (record) {
                unrolled<size>([&](std::size_t i) { motion.state[i].store(record + i * Wide::width); });
                record += size * Wide::width;
            }
        }
        motion.finish(cases);
    }

    static int runUntilFlip(std::span<Lane<S>> cases, FixedStep step, int count, std::span<State> before,
                            bool lossy) {
        constexpr auto angles = S::flipAngles;
        LaneMotion<S, Quick, Quick, withoutTallies> motion(cases, step);
        motion.letGo();
        motion.setLossy(lossy);
        std::array<Quick, angles.size()> earlier{};
        for (bool unflipped = true; unflipped && motion.taken < count;) {
            unrolled<angles.size()>([&](std::size_t i) { earlier[i] = motion.state[angles[i]]; });
            motion.step();
            unrolled<angles.size()>(
                [&](std::size_t i) { unflipped &= motion.state[angles[i]].allWithin(pi); });
        }
        unrolled<angles.size()>([&](std::size_t i) {
            earlier[i].scatter(before, [&](State& state, double angle) { state[angles[i]] = angle; });
        });
        motion.finish(cases);
        return motion.taken;
    }
};

template <class S, InstructionSet Set>
LaneSteps<S> laneStepsFor() {
    using Stepper = LaneStepper<S, Set>;
    LaneSteps<S> steps{Stepper::Wide::width, Stepper::advance, nullptr, Stepper::advanceTangents};
    if constexpr (HasFlipAngles<S>) {
        steps.advanceUntilFlip = Stepper::advanceUntilFlip;
    }
    return steps;
}

} // namespace chaoslab
