#include "core/systems/typed/smooth_pulses.hpp"

#include "core/math/geometry.hpp"
#include "core/systems/typed/along_motion.hpp"
#include "core/text/lists.hpp"

#include <cmath>

namespace chaoslab {
namespace {

/// A formula that one step must not change by more than its `leeway`.
struct PulseArgument {
    Expr formula, leeway;
};

bool isMoving(Expr formula) {
    return formula.uses(Source::Time) || formula.uses(Source::State);
}

bool growsExponentially(Expr node) {
    const Op op = node.op();
    return op == Op::Exp || op == Op::Sinh || op == Op::Cosh || (op == Op::Power && isMoving(node[1]));
}

/// Of a function that is flat, or whose reciprocal is, unless its argument is near 0. A step goes half the
/// way there.
PulseArgument aliveNearZero(Expr formula) {
    return {formula, 1 + applied(Op::Abs, formula) / 2};
}

/// The arguments of the functions that can make a pulse.
std::vector<PulseArgument> pulseArgumentsIn(std::span<const Expr> rates) {
    std::vector<PulseArgument> found;
    // A quotient peaks where its divisor is least, as a Lorentzian does. The state is no guide here, since
    // its divisors may be mere rounding; and an exponential in a divisor is watched by itself.
    const auto watchDivisor = [&](Expr divisor, bool exponential) {
        if (divisor.uses(Source::Time) && !divisor.uses(Source::State) && !exponential) {
            found.push_back({divisor, applied(Op::Abs, divisor) / 2});
        }
    };
    folded<int>(rates, [&](Expr node, std::span<const int> exponentials) {
        if (!isMoving(node)) {
            return 0;
        }
        const Op op = node.op();
        if (op == Op::Power && isMoving(node[1])) {
            found.push_back(aliveNearZero(node[1] * applied(Op::Log, node[0])));
        } else if (op == Op::Power) {
            // A high power, as in sin(t)^1000, is near exp(n (b² − 1)/2) wherever it is not tiny.
            constexpr double highPower = 10;
            const Expr base = node[0], power = node[1];
            if (!power.isNumber() || std::abs(power.number()) > highPower) {
                found.push_back(aliveNearZero(power * (base * base - 1) / 2));
            }
            if (!power.isNumber() || power.number() < 0) {
                watchDivisor(base, exponentials[0] > 0);
            }
        } else if (op == Op::Divide) {
            watchDivisor(node[1], exponentials[1] > 0);
        } else if (growsExponentially(node) || op == Op::Tanh || op == Op::Atan) {
            found.push_back(aliveNearZero(node[0]));
        }
        return growsExponentially(node) || std::ranges::count(exponentials, 1) > 0 ? 1 : 0;
    });
    // An argument that swings can be foreseen for only a part of its swing.
    for (const Expr node :
         nodesOf(transformed(found, [](const PulseArgument& each) { return each.formula; }))) {
        if ((node.op() == Op::Sin || node.op() == Op::Cos || node.op() == Op::Tan) && isMoving(node)) {
            found.push_back({node[0], 1});
        }
    }
    return found;
}

/// What the formulas would come to at a state of 0 if none of their terms cancelled.
std::vector<Expr> termSizesOf(std::span<const Expr> formulas) {
    const std::vector<Expr> atZero =
        substituted(formulas, [](Expr input) { return input.uses(Source::State) ? 0 : input; });
    return folded<Expr>(atZero, [](Expr node, std::span<const Expr> sizes) {
        if (sizes.empty()) {
            return applied(Op::Abs, node);
        }
        const Op op = node.op();
        return op == Op::Add || op == Op::Subtract ? sizes[0] + sizes[1]
               : op == Op::Multiply                ? sizes[0] * sizes[1]
               : op == Op::Divide                  ? sizes[0] / applied(Op::Abs, node[1])
               : op == Op::Negate                  ? sizes[0]
                                                   : applied(Op::Abs, node);
    });
}

/// At the start an argument may be at rest by chance, so a step at most doubles the time.
double longestFromStart(double time) {
    return std::max(time, 1e-3);
}

/// The root of speed × h + curvature × h²/2 = change; missing if they have overflowed.
double timeToChange(double change, double speed, double curvature) {
    const double pace = std::abs(speed) + std::sqrt(speed * speed + 2 * std::abs(curvature) * change);
    return std::isfinite(pace) ? 2 * change / pace : missing;
}

} // namespace

SmoothPulses::SmoothPulses(Graph& graph, TapeSet& tapes, std::size_t levels, std::span<const Expr> rates) {
    const std::vector<PulseArgument> arguments = pulseArgumentsIn(rates);
    if (arguments.empty()) {
        return;
    }
    // Positions accelerate, and other variables are taken to go straight on. Their true second derivatives
    // would be long, and in stiff equations they would be noise.
    const std::vector<Expr> given = rateInputs(graph, levels, rates.size());
    std::vector<Expr> velocities(rates.size());
    std::ranges::transform(rates, given, velocities.begin(),
                           [](Expr rate, Expr input) { return rate.op() == Op::Input ? rate : input; });
    const std::vector<Expr> formulas =
        transformed(arguments, [](const PulseArgument& each) { return each.formula; });
    const std::vector<Expr> speeds = derivativesAlong(formulas, velocities),
                            curvatures = derivativesAlong(speeds, given);
    std::vector<Expr> results;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        results.insert(results.end(), {arguments[i].leeway, speeds[i], curvatures[i]});
    }
    tape_ = tapes.add(results);
    termSizes_ = tapes.add(termSizesOf(rates));
    followsState_ = std::ranges::any_of(formulas, [](Expr formula) { return formula.uses(Source::State); });
}

double SmoothPulses::longestStep(const Situation<double>& at, std::span<const double> levels,
                                 std::span<const double> rates) const {
    const Results results = resultsOf(tape_, at, levels, rates);
    double longest = longestFromStart(at.time);
    const double shortest = 1e-9 * longest; // where a divisor passes through 0, time must still go on
    for (std::size_t i = 0; i < results.size(); i += 3) {
        longest = std::fmin(longest, timeToChange(results[i], results[i + 1], results[i + 2]));
    }
    return std::max(longest, shortest);
}

double SmoothPulses::reach(const Situation<double>& at, std::span<const double> levels,
                           std::span<const double> rates) const {
    const Results results = resultsOf(tape_, at, levels, rates);
    double width = longestFromStart(at.time), height = 0;
    for (std::size_t i = 0; i < results.size(); i += 3) {
        width = std::fmin(width, timeToChange(1, results[i + 1], results[i + 2]));
    }
    for (const double size : resultsOf(termSizes_, at, levels, rates)) {
        height = std::isfinite(size) ? std::max(height, size) : height;
    }
    return height * width;
}

SmoothPulses::Results SmoothPulses::resultsOf(const TapeSet::Member& tape, const Situation<double>& at,
                                              std::span<const double> levels, std::span<const double> rates) {
    Results results(tape.tape->resultCount());
    tape.run(at, levelInputs(levels, rates).data(), results.data());
    return results;
}

} // namespace chaoslab
