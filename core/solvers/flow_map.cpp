#include "core/solvers/flow_map.hpp"

#include "core/solvers/stepper.hpp"

#include <Eigen/Core>

namespace chaoslab {
namespace {

using StateAndTangents = std::vector<double>;

template <class Stepper>
class SteppedFlowMap final : public FlowMap {
public:
    /// `makeStepper(coordinates)` is given those of the state and of every vector.
    SteppedFlowMap(const Linearisation& equations, std::size_t vectors, Method method,
                   const auto& makeStepper)
        : equations_(equations), method_(method), coordinates_(coordinatesOf(equations, vectors)),
          stepper_(makeStepper(coordinates_)), next_(equations.placeOfVector(vectors)) {}

    double advance(StateAndTangents& x, double time, double until, Cancellation cancellation) override {
        constexpr int mostSteps = 8;
        const auto rates = [&](const StateAndTangents& at, StateAndTangents& out, double now) {
            cancellation.check();
            equations_.evaluate(at, out, now);
        };
        stepper_.restart();
        for (int step = 0; step < mostSteps && time < until; ++step) {
            const double end = stepper_.step(rates, x, time, infinity, next_);
            if (end > until) {
                stepper_.within(rates, x, time, until - time, next_);
            }
            if (!isBounded(next_)) {
                throw divergedAt(time, method_);
            }
            x.swap(next_);
            time = std::min(end, until);
        }
        return time;
    }

private:
    static std::vector<Coordinate> coordinatesOf(const Linearisation& equations, std::size_t vectors) {
        std::vector<Coordinate> all;
        for (const Coordinate own : equations.layout.coordinates) {
            all.push_back(own);
            for (std::size_t k = 0; k < vectors; ++k) {
                const std::size_t offset = equations.placeOfVector(k);
                all.push_back({offset + own.position, offset + own.velocity});
            }
        }
        return all;
    }

    Linearisation equations_;
    Method method_;
    std::vector<Coordinate> coordinates_;
    Stepper stepper_;
    StateAndTangents next_;
};

class TickedFlowMap final : public FlowMap {
public:
    TickedFlowMap(const Linearisation& equations, std::size_t vectors)
        : equations_(equations), next_(equations.placeOfVector(vectors)) {}

    /// One tick at most, since a tick can stretch by any factor.
    double advance(StateAndTangents& x, double time, double until, Cancellation cancellation) override {
        cancellation.check();
        const StateLayout& layout = equations_.layout;
        const std::int64_t tick = layout.ticksUntil(time);
        if (tick == layout.ticksUntil(until)) {
            return until;
        }
        equations_.evaluate(x, next_, layout.timeOfTick(tick));
        if (!isBounded(next_)) {
            throw mapDivergedAt(layout.timeOfTick(tick));
        }
        x.swap(next_);
        return std::min(layout.timeOfTick(tick + 1), until);
    }

private:
    Linearisation equations_;
    StateAndTangents next_;
};

} // namespace

std::unique_ptr<FlowMap> makeFlowMap(const Linearisation& equations, std::size_t vectors,
                                     const Values& solver) {
    if (equations.layout.ticksPerSecond > 0) {
        return std::make_unique<TickedFlowMap>(equations, vectors);
    }
    using Fixed = FixedStepper<StateAndTangents>;
    using Adaptive = AdaptiveStepper<StateAndTangents>;
    switch (const auto method = solver.choice<Method>("method")) {
    case Method::Euler:
    case Method::SemiImplicitEuler:
    case Method::Rk4:
        return std::make_unique<SteppedFlowMap<Fixed>>(
            equations, vectors, method,
            [&](const auto& coordinates) { return Fixed(method, solver["dt"], coordinates); });
    case Method::Dopri5:
    case Method::Taylor:
        return std::make_unique<SteppedFlowMap<Adaptive>>(
            equations, vectors, method,
            [&](const auto& /*coordinates*/) { return Adaptive(solver["tolerance"]); });
    }
    throw std::logic_error("no such method");
}

double speedAt(const Linearisation& equations, std::span<const double> x, double time) {
    StateAndTangents out(x.size());
    equations.evaluate(x, out, time);
    if (const double ticksPerSecond = equations.layout.ticksPerSecond; ticksPerSecond > 0) {
        std::ranges::transform(out, x, out.begin(),
                               [&](double next, double now) { return (next - now) * ticksPerSecond; });
    }
    return Eigen::Map<Eigen::VectorXd>(out.data(), static_cast<Eigen::Index>(equations.dimension)).norm();
}

} // namespace chaoslab
