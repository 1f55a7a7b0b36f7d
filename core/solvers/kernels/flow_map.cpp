#include "core/solvers/kernels/flow_map.hpp"

#include <Eigen/Core>

namespace chaoslab {

FlowMap::FlowMap(Linearisation linearisation, std::size_t vectors, const Values& solver)
    : equations(std::move(linearisation)), x(equations.start),
      coordinates_(equations.layout.coordinates.begin(), equations.layout.coordinates.end()),
      next_(equations.placeOfVector(vectors)) {
    x.resize(next_.size());
    resetVectors();
    for (std::size_t k = 0; k < vectors; ++k) {
        const std::size_t place = equations.placeOfVector(k);
        for (const auto [position, velocity] : equations.layout.coordinates) {
            coordinates_.push_back({place + position, place + velocity});
        }
    }
    if (equations.layout.ticksPerSecond > 0) {
        return;
    }
    switch (method_ = solver.choice<Method>("method")) {
    case Method::Euler:
    case Method::SemiImplicitEuler:
    case Method::Rk4:
        stepper_ = FixedStepper<std::vector<double>>(method_, solver["dt"], coordinates_);
        break;
    case Method::Dopri5:
    case Method::Taylor:
    case Method::Rosenbrock:
        stepper_ = AdaptiveStepper<std::vector<double>>(solver["tolerance"]);
        break;
    }
}

FlowMap::FlowMap(Linearisation linearisation, std::size_t vectors, double tolerance,
                 std::span<const double> sizes)
    : FlowMap(std::move(linearisation), vectors,
              {{"method", static_cast<int>(Method::Dopri5)}, {"tolerance", tolerance}}) {
    // Fehlberg's estimate of the error can overlook a kink.
    if (equations.layout.ticksPerSecond > 0 || !equations.layout.analytic) {
        return;
    }
    constexpr double vectorSlack = 500;
    std::vector<double> allowed(x.size(), infinity);
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        allowed[i] = tolerance * sizes[i];
        for (std::size_t k = 0; k < vectors; ++k) {
            allowed[equations.placeOfVector(k) + i] = vectorSlack * allowed[i] / sizes[k];
        }
    }
    stepper_ = HighOrderStepper(std::move(allowed));
}

void FlowMap::resetVectors() {
    std::fill(x.begin() + std::ssize(equations.start), x.end(), 0.0);
    for (std::size_t k = 0; equations.placeOfVector(k) < x.size(); ++k) {
        x[equations.placeOfVector(k) + k] = 1;
    }
}

Runaway FlowMap::runaway() const {
    return runawayIn(std::span(next_).first(equations.dimension));
}

/// One tick at most, since a tick can stretch by any factor.
void FlowMap::advanceBy(Ticks /*ticks*/, double until, Cancellation cancellation, int /*mostSteps*/) {
    cancellation.check();
    const StateLayout& layout = equations.layout;
    const std::int64_t tick = layout.ticksUntil(time);
    if (tick < layout.ticksUntil(until)) {
        equations.evaluate(x, next_, layout.timeOfTick(tick));
        if (!isBounded(next_)) {
            throw Divergence(layout.timeOfTick(tick), std::nullopt, runaway());
        }
        x.swap(next_);
    }
    time = std::min(layout.timeOfTick(tick + 1), until);
}

void FlowMap::advanceBy(auto& stepper, double until, Cancellation cancellation, int mostSteps) {
    const auto rates = [&](const std::vector<double>& at, std::vector<double>& out, double now) {
        cancellation.check();
        equations.evaluate(at, out, now);
    };
    stepper.restart();
    for (int step = 0; step < mostSteps && time < until; ++step) {
        const double end = stepper.step(rates, x, time, equations.longestStep(x, time), next_);
        if (end > until) {
            stepper.within(rates, x, time, until - time, next_);
        }
        if (!isBounded(next_)) {
            throw Divergence(time, method_, runaway());
        }
        x.swap(next_);
        time = std::min(end, until);
    }
}

void FlowMap::advance(double until, Cancellation cancellation, int mostSteps) {
    std::visit([&](auto& stepper) { advanceBy(stepper, until, cancellation, mostSteps); }, stepper_);
}

double FlowMap::speed() const {
    std::vector<double> out(x.size());
    equations.evaluate(x, out, time);
    if (const double ticksPerSecond = equations.layout.ticksPerSecond; ticksPerSecond > 0) {
        std::ranges::transform(out, x, out.begin(),
                               [&](double next, double now) { return (next - now) * ticksPerSecond; });
    }
    return Eigen::Map<Eigen::VectorXd>(out.data(), static_cast<Eigen::Index>(equations.dimension)).norm();
}

} // namespace chaoslab
