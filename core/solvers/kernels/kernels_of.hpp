#pragma once

#include "core/math/dual.hpp"
#include "core/solvers/kernels/flip_search.hpp"
#include "core/solvers/kernels/peak_finder.hpp"
#include "core/solvers/lane_ensemble.hpp"
#include "core/solvers/recorded_flow.hpp"

#include <numeric>

// Slow to compile: include it only where a system declares its StudyAids.

namespace chaoslab {
namespace kernel {

template <class S>
std::span<const std::size_t> flipAnglesOf() {
    if constexpr (HasFlipAngles<S>) {
        return S::flipAngles;
    } else {
        return {};
    }
}

template <class S>
std::optional<Linearisation> linearise(const Values& values) {
    using Number = Dual<double>;
    Start<S> start(values);
    if constexpr (HasEvents<S>) {
        if (!S::staysSmooth(start.parameters, start.state)) {
            return std::nullopt;
        }
    }
    const std::size_t dimension = dimensionOf<S>(start.state);
    const auto asConstant = [&](const auto& numberOf) { return Number(numberOf(start.parameters)); };
    auto rates = [dimension, p = parametersAs<S, Number>(start.parameters, asConstant),
                  in = std::vector<Number>(start.state.size()),
                  out = std::vector<Number>(start.state.size())](
                     std::span<const double> x, std::span<double> result, double time) mutable {
        std::ranges::copy(x.first(in.size()), in.begin());
        for (std::size_t vector = in.size(); vector < x.size(); vector += dimension) {
            for (std::size_t i = 0; i < dimension; ++i) {
                in[i].slope = x[vector + i];
            }
            S::derivative(p, typename S::Mode{}, Number(time), std::span<const Number>(in),
                          std::span<Number>(out));
            for (std::size_t i = 0; i < dimension; ++i) {
                result[vector + i] = out[i].slope;
            }
        }
        std::ranges::transform(out, result.begin(), &Number::value);
    };
    return Linearisation{
        {start.state.begin(), start.state.end()}, dimension, coordinatesOf<S>(), std::move(rates)};
}

/// Returns the length that it had.
inline double normalise(std::span<double> vector) {
    const double length = std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0));
    for (double& component : vector) {
        component /= length;
    }
    return length;
}

template <class S>
std::vector<std::optional<Growth>> growths(std::span<const Values> cases, Range time,
                                           Cancellation cancellation) {
    constexpr std::int64_t stepsBetweenRescalings = 64;
    LaneGroup<S> group(cases);
    typename S::State direction{};
    for (std::size_t i = 0; i < dimensionOf<S>({}); ++i) {
        direction[i] = genericComponent(i);
    }
    std::vector tangents(cases.size(), direction);
    const auto growthOver = [&](std::int64_t steps) {
        std::vector<double> growth(cases.size());
        do {
            cancellation.check();
            const auto count = static_cast<int>(std::min(steps, stepsBetweenRescalings));
            group.steps.advanceTangents(group.lanes, group.step, count, tangents);
            steps -= count;
            for (std::size_t lane = 0; lane < cases.size(); ++lane) {
                growth[lane] += std::log(normalise(tangents[lane]));
            }
        } while (steps > 0);
        return growth;
    };
    const std::int64_t first = group.step.stepsUntil(time.low + group.step.dt / 2);
    const auto steps =
        std::max<std::int64_t>(group.step.stepsUntil(time.high + group.step.dt / 2) - first, 1);
    growthOver(first);
    const std::int64_t leg = std::max(steps / std::int64_t{legCount}, stepsBetweenRescalings);
    const auto timeAfter = [&](std::int64_t taken) {
        return static_cast<double>(first + taken) * group.step.dt;
    };
    std::vector<std::optional<Growth>> all(cases.size(), Growth(timeAfter(0)));
    for (std::int64_t taken = 0; taken < steps; taken += leg) {
        const std::vector<double> gains = growthOver(std::min(leg, steps - taken));
        for (std::size_t lane = 0; lane < cases.size(); ++lane) {
            all[lane]->addLeg(timeAfter(std::min(taken + leg, steps)), {&gains[lane], 1});
        }
    }
    for (std::size_t lane = 0; lane < cases.size(); ++lane) {
        if (group.diverged(lane) || !std::isfinite(all[lane]->curve().back().y)) {
            all[lane].reset();
        }
    }
    return all;
}

template <class S>
std::vector<std::optional<EndValues>> peaks(std::span<const Values> cases, std::size_t variable, Range time,
                                            const TakePeak& take, Cancellation cancellation) {
    LaneGroup<S> group(cases);
    const double dt = group.step.dt;
    const std::int64_t first = std::max<std::int64_t>(group.step.stepsUntil(time.low) - PeakFinder::reach, 0);
    group.advance(first, cancellation);
    std::vector<PeakFinder> finders;
    std::vector<std::optional<EndValues>> ends;
    finders.reserve(cases.size());
    ends.reserve(cases.size());
    for (const Lane<S>& lane : group.lanes) {
        finders.emplace_back(first, lane.state[variable], Range{time.low / dt, time.high / dt});
        ends.emplace_back(EndValues{lane.state[variable], missing});
    }
    std::vector<double> heights;
    const auto read = [&](std::size_t lane, const LaneRecord& record) {
        finders[lane].add(record, variable, heights);
        for (const double height : heights) {
            take(lane, height);
        }
        heights.clear();
    };
    group.advance(group.step.stepsUntil(time.high) - first, cancellation, read);
    for (std::size_t lane = 0; lane < cases.size(); ++lane) {
        ends[lane]->last = group.lanes[lane].state[variable];
    }
    group.advance(PeakFinder::reach, cancellation, read);
    for (std::size_t lane = 0; lane < cases.size(); ++lane) {
        if (group.diverged(lane)) {
            ends[lane].reset();
        }
    }
    return ends;
}

template <class S>
bool mayFlip(const Values& values) {
    const Start<S> start(values);
    return mayFlipFrom<S>(start.parameters, start.state);
}

template <class S>
std::optional<LaneKernels> laneKernelsOf() {
    if constexpr (HasEvents<S>) {
        return std::nullopt;
    } else {
        LaneKernels lanes{laneSteps<S>().width,
                          RecordedFlow<S>::casesOnRecord,
                          RecordedFlow<S>::record,
                          growths<S>,
                          peaks<S>,
                          nullptr,
                          LaneEnsemble<S>::start};
        if constexpr (HasFlipAngles<S>) {
            lanes.flipTimes = FlipSearch<S>::run;
        }
        return lanes;
    }
}

} // namespace kernel

/// Gives a flow lanes, tangent vectors and flips. Its Parameters must have `members()`, which ties them all
/// together. It may list its `flipAngles`, and say when it `mayFlip`. If it has events, it must say when it
/// `staysSmooth`; if not, it needs a line in core/systems/lanes_per_set.cpp.
template <FlowEquations S>
const Kernels* kernelsOf() {
    static const Kernels kernels{kernel::linearise<S>, kernel::laneKernelsOf<S>(), kernel::flipAnglesOf<S>(),
                                 kernel::mayFlip<S>};
    return &kernels;
}

} // namespace chaoslab
