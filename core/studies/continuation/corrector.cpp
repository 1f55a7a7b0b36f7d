#include "core/studies/continuation/corrector.hpp"

#include "core/studies/structure/equilibrium.hpp"

namespace chaoslab::structure {
namespace {

constexpr double stepTolerance = 1e-11;

} // namespace

Corrector::Corrector(const StateSpace& inSpace, Values values, Variation ofKey, Cancellation cancelledBy)
    : space(inSpace), variation(std::move(ofKey)),
      range{std::min(variation.from, variation.to), std::max(variation.from, variation.to)},
      keyScale(std::exp2(std::round(std::log2(range.length())))), cancellation(cancelledBy),
      values_(std::move(values)) {}

Dynamics Corrector::dynamicsAt(double key) const {
    return {space, values_.with({{variation.key, key}})};
}

Vector Corrector::packed(const Solution& solution) const {
    const Vector own = solution.isRest() ? solution.cycle.nodes.front() : solution.cycle.packed();
    return (Vector(own.size() + 1) << own, solution.key / keyScale).finished();
}

Solution Corrector::unpacked(const Solution& like, const Vector& numbers) const {
    return {like.isRest() ? Cycle{{numbers.head(space.size())}} : like.cycle.unpacked(numbers),
            numbers.tail(1)[0] * keyScale};
}

/// The derivative by the key is a difference. It steers the search, and has no bearing on where that ends.
Corrector::Equations Corrector::equationsAt(const Solution& at, Vector& byKey, bool precise) const {
    cancellation.check();
    const auto cycleUnder = [&](const Dynamics& dynamics) {
        Cycle cycle = at.cycle;
        cycle.period = cycle.isFree() ? cycle.period : cycle.beats * dynamics.beat();
        return cycle;
    };
    const Dynamics dynamics = dynamicsAt(at.key);
    const Index count = packed(at).size();
    Equations equations{Matrix::Zero(count, count), Vector::Zero(count)};
    Vector faults;
    if (at.isRest()) {
        faults = dynamics.change(at.cycle.nodes.front());
        equations.jacobian.topLeftCorner(count - 1, count - 1) = dynamics.jacobian(at.cycle.nodes.front());
    } else {
        Motion motion(dynamics, MotionKind::WithJacobian, precise ? stepTolerance / 30 : stepTolerance,
                      cancellation);
        equations.lap = std::make_shared<Lap>(cycleUnder(dynamics), motion);
        faults = equations.lap->gaps;
        equations.jacobian.topLeftCorner(faults.size(), count - 1) = equations.lap->jacobian();
        if (at.cycle.isFree()) {
            equations.jacobian.row(count - 2).head(count - 1) = slidingOf(at.cycle, dynamics);
        }
    }
    if (byKey.size() == 0) {
        const double share = at.isRest() || space.isMap() ? 1e-9 : 3e-7;
        const double other = at.key + std::copysign(share * std::max(std::abs(at.key), range.length()),
                                                    range.middle() - at.key);
        const Dynamics beside = dynamicsAt(other);
        if (at.isRest()) {
            byKey = beside.change(at.cycle.nodes.front());
        } else {
            Motion motion(beside, MotionKind::Plain, stepTolerance / 10, cancellation);
            byKey = gapsOf(cycleUnder(beside), motion);
        }
        byKey = (byKey - faults) * (keyScale / (other - at.key));
    }
    equations.jacobian.col(count - 1).head(faults.size()) = byKey;
    equations.faults.head(faults.size()) = faults;
    return equations;
}

std::optional<Solution> Corrector::corrected(const Solution& guess, const Vector& normal, double tolerance) {
    constexpr int mostIterations = 9;
    lastObstacle = {};
    Solution at{guess.cycle, guess.key};
    Vector byKey;
    double lastLength = infinity;
    try {
        for (lastIterations = 1; lastIterations <= mostIterations; ++lastIterations) {
            if (lastIterations % 3 == 0 || at.isRest()) {
                byKey.resize(0);
            }
            auto [jacobian, faults, lap] = equationsAt(at, byKey, tolerance < 1e-10);
            const Index last = faults.size() - 1;
            if (!jacobian.allFinite() || !faults.allFinite()) {
                lastObstacle = Text::tr("the equations have no value beyond");
                break;
            }
            work += lap ? lap->path.samples.size() * space.variables.size() : 0;
            jacobian.row(last) = normal;
            const Matrix steps =
                solution(jacobian, (Matrix(last + 1, 2) << -faults, Vector::Unit(last + 1, last)).finished());
            const double length = steps.col(0).norm();
            // Where branches meet, a step would only magnify the noise.
            const double noise = at.isRest()     ? 1e-14 * jacobian.topRows(last).norm()
                                 : space.isMap() ? 1e-12
                                                 : 10 * stepTolerance;
            const bool atNoise = faults.norm() <= noise * (1 + at.cycle.nodes.front().norm()) &&
                                 !(length < std::min(lastLength / 4, 1e-5));
            if (!atNoise) {
                if (!(length < 0.7 * std::exchange(lastLength, length) &&
                      length < 0.5 * (1 + packed(at).norm()))) {
                    break;
                }
                const bool keepsKey = normal[last] == 1;
                const double key = at.key;
                at = unpacked(at, packed(at) + steps.col(0));
                at.key = keepsKey ? key : at.key;
            }
            if (atNoise || length <= tolerance) {
                at.tangent = steps.col(1).allFinite() ? steps.col(1).normalized() : normal;
                at.cycle.period =
                    at.cycle.isFree() ? at.cycle.period : at.cycle.beats * dynamicsAt(at.key).beat();
                at.spectrum = lap ? lap->multipliers()
                                  : sortedByGrowth(eigenvaluesOf(jacobian.topLeftCorner(last, last)), false);
                at.lap = lap;
                return at;
            }
        }
    } catch (const Error& error) {
        lastObstacle = Text::verbatim(error.what());
    }
    return std::nullopt;
}

std::optional<Solution> Corrector::atItsKey(const Solution& guess) {
    const Index count = packed(guess).size();
    return corrected(guess, Vector::Unit(count, count - 1), guess.isRest() || space.isMap() ? 1e-13 : 1e-9);
}

Solution Corrector::evaluated(Solution solution) const {
    const Dynamics dynamics = dynamicsAt(solution.key);
    solution.cycle.period =
        solution.cycle.isFree() ? solution.cycle.period : solution.cycle.beats * dynamics.beat();
    Motion motion(dynamics, MotionKind::WithJacobian, stepTolerance, cancellation);
    solution.lap = std::make_shared<Lap>(solution.cycle, motion);
    solution.spectrum = solution.lap->multipliers();
    return solution;
}

Vector Corrector::otherDirection(const Solution& at, const Vector& normal) const {
    Vector byKey;
    Matrix jacobian = equationsAt(at, byKey, false).jacobian;
    jacobian.bottomRows(1) = normal.transpose();
    Vector direction = nullVector(jacobian);
    Index largest = 0;
    direction.cwiseAbs().maxCoeff(&largest);
    return direction[largest] < 0 ? -direction : direction;
}

std::optional<Solution> Corrector::recut(const Solution& solution) {
    Solution other{solution.lap->recut(), solution.key};
    // The first node, the period and the key mean the same in both.
    const Index shared = solution.cycle.isFree() ? 2 : 1;
    Vector normal = Vector::Zero(packed(other).size());
    normal.tail(shared) = solution.tangent.tail(shared);
    normal.head(space.size()) = solution.tangent.head(space.size());
    if (solution.cycle.isFree()) { // but for a shift along the cycle
        const Vector along = solution.lap->path.samples.front().rates.normalized();
        normal.head(space.size()) -= along.dot(normal.head(space.size())) * along;
    }
    return corrected(other, normal.normalized(), 1e-8);
}

} // namespace chaoslab::structure
