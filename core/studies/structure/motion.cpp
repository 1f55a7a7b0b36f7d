#include "core/studies/structure/motion.hpp"

#include "core/solvers/kernels/flow_map.hpp"
#include "core/text/lists.hpp"

namespace chaoslab::structure {

Motion::Motion(const Dynamics& ofDynamics, MotionKind kind, double tolerance, Cancellation cancellation)
    : dynamics(ofDynamics), jitter(1000 * tolerance), direction_(kind == MotionKind::Backwards ? -1 : 1),
      cancellation_(cancellation) {
    Linearisation equations = dynamics.equations;
    if (kind == MotionKind::Backwards) {
        equations.evaluate = [forwards = equations.evaluate](auto x, std::span<double> out, double time) {
            forwards(x, out, time);
            std::ranges::transform(out, out.begin(), std::negate());
        };
    }
    // The error estimate sees a force that depends on time alone only through its effect on the rates.
    if (const double longest = dynamics.beat() / 24; longest > 0) {
        equations.longestStep = [longest, own = equations.longestStep](auto x, double time) {
            return std::min(longest, own(x, time));
        };
    }
    const std::size_t vectors = kind == MotionKind::WithJacobian ? equations.dimension : 0;
    map_ = std::make_unique<FlowMap>(std::move(equations), vectors, tolerance,
                                     transformed(dynamics.space.variables, &Variable::scale));
}

Motion::~Motion() = default;

void Motion::restart(const Vector& state, double time) {
    dynamics.spellOut(state, time, map_->x);
    map_->time = time;
    map_->resetVectors();
}

void Motion::step(double until) {
    constexpr double longestMapRun = 1e15;
    map_->advance(dynamics.space.isMap() ? std::min(until, longestMapRun) : until, cancellation_, 1);
}

Vector Motion::carried(const Vector& state, double time, double until) {
    for (restart(state, time); map_->time < until;) {
        step(until);
    }
    return this->state();
}

double Motion::time() const {
    return map_->time;
}

Vector Motion::state() const {
    return dynamics.space.scaled(map_->x);
}

Vector Motion::rates(const Vector& state, double time) const {
    return direction_ * dynamics.change(state, time);
}

Matrix Motion::takeJacobian() {
    const StateSpace& space = dynamics.space;
    Matrix jacobian =
        Eigen::Map<Matrix>(&map_->x[map_->equations.placeOfVector(0)], space.size(), space.size());
    for (Index i = 0; i < space.size(); ++i) {
        jacobian.col(i) *= space[i].scale;
        jacobian.row(i) /= space[i].scale;
    }
    map_->resetVectors();
    return jacobian;
}

void Path::add(const Motion& motion) {
    Sample& sample = samples.emplace_back(Sample{motion.time(), motion.state()});
    if (!motion.dynamics.space.isMap()) {
        sample.rates = motion.rates(sample.state, sample.time);
    }
}

Vector Path::between(std::size_t end, double share) const {
    const Sample &a = samples[end - 1], &b = samples[end];
    const double rest = 1 - share;
    return a.state + share * share * (3 - 2 * share) * (b.state - a.state) +
           (b.time - a.time) * share * rest * (rest * a.rates - share * b.rates);
}

Vector Path::exactlyAt(double time, Motion& motion) const {
    const Sample& before = *std::prev(std::ranges::upper_bound(samples, time, {}, &Sample::time));
    return motion.carried(before.state, before.time, time);
}

std::vector<Path::Sample> Path::risesOf(const std::function<double(const Sample&)>& level,
                                        Motion& motion) const {
    std::vector<Sample> rises;
    double before = level(samples.front());
    for (std::size_t i = 1; i < samples.size(); ++i) {
        const double after = level(samples[i]);
        const auto sampleAt = [&](double time) {
            const Vector state = motion.carried(samples[i - 1].state, samples[i - 1].time, time);
            return Sample{time, state, motion.rates(state, time)};
        };
        if (before < 0 && after >= 0) {
            rises.push_back(
                sampleAt(rootBetween([&](double time) { return level(sampleAt(time)); }, samples[i - 1].time,
                                     samples[i].time, before, after, 1e-11)));
        }
        before = after;
    }
    return rises;
}

double Path::extent() const {
    Vector low = samples.front().state, high = low;
    for (const Sample& sample : samples) {
        low = low.cwiseMin(sample.state);
        high = high.cwiseMax(sample.state);
    }
    return (high - low).norm();
}

Walk::Walk(Motion& motion, const Vector& start) : motion_(motion) {
    motion.restart(start, 0);
    path.add(motion);
    diverged = !path.samples.back().rates.allFinite();
}

bool Walk::step() {
    if (diverged || atRest) {
        return false;
    }
    try {
        motion_.step();
    } catch (const WorkError&) {
        diverged = true;
        return false;
    }
    path.add(motion_);
    const std::span samples = path.samples;
    const Path::Sample &now = samples.back(), &last = samples[samples.size() - 2];
    double turned = std::acos(std::clamp(now.rates.normalized().dot(last.rates.normalized()), -1.0, 1.0));
    // Steps at the limit of their stability jitter to and fro, which is no turning.
    turned = turned < pi / 2 ? turned : 0;
    for (Index i = 0; i < now.state.size(); ++i) {
        if (const Variable& variable = motion_.dynamics.space[i]; variable.turns) {
            turned = std::max(turned, std::abs(now.state[i] - last.state[i]) * variable.scale);
        }
    }
    laps += turned / (2 * pi);
    constexpr std::size_t memory = 40;
    atRest =
        samples.size() > memory && std::ranges::all_of(samples.last(memory), [&](const Path::Sample& each) {
            return (each.state - now.state).norm() < motion_.jitter;
        });
    return true;
}

} // namespace chaoslab::structure
