#include "core/systems/typed/switched_motion.hpp"

#include "core/formula/derivative.hpp"
#include "core/formula/tape_on_jets.hpp"
#include "core/math/geometry.hpp"
#include "core/solvers/divergence.hpp"
#include "core/systems/typed/along_motion.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

/// Gauss and Jordan's elimination, on rows that end with their right sides. The diagonal of a slide is never
/// 0.
template <class T>
std::vector<T> solutionOf(std::vector<std::vector<T>> rows) {
    for (std::size_t k = 0; k < rows.size(); ++k) {
        for (std::vector<T>& row : rows) {
            const T factor = &row == &rows[k] ? T(0.0) : row[k] / rows[k][k];
            std::ranges::transform(row, rows[k], row.begin(),
                                   [&](const T& own, const T& other) { return own - factor * other; });
        }
    }
    return transformed(rows, [&](const std::vector<T>& row) {
        return row.back() / row[static_cast<std::size_t>(&row - rows.data())];
    });
}

} // namespace

SwitchedMotion::SwitchedMotion(Graph& graph, TapeSet& tapes, std::vector<Switch> switches,
                               std::span<const Expr> rates, std::span<const Jump> jumps,
                               std::span<const Expr> energies)
    : switches_(std::move(switches)) {
    const std::vector<Expr> arguments =
        transformed(switches_, [](const Switch& each) { return each.argument; });
    std::vector<Expr> phases;
    for (const Expr node : nodesOf(arguments)) {
        if (node.op() == Op::Sin || node.op() == Op::Cos || node.op() == Op::Tan) {
            phases.push_back(node[0]);
        }
    }
    const std::vector<Expr> given = rateInputs(graph, switches_.size(), rates.size());
    arguments_ = tapes.add(arguments);
    argumentRates_ = tapes.add(derivativesAlong(arguments, given));
    phaseRates_ = tapes.add(derivativesAlong(phases, given));
    argumentCurvatures_ = tapes.add(derivativesAlong(derivativesAlong(arguments, rates), given));
    energies_ = tapes.add(energies);
    conditions_ = tapes.add(transformed(jumps, [](const Jump& each) { return each.condition; }));
    for (const auto& [condition, after] : jumps) {
        graph.countWork(after.size());
        for (const Expr node : nodesOf({&condition, 1})) {
            if (node.op() == Op::Input && node.uses(Source::Level)) {
                addContact(graph, tapes, jumps_.size(), after, node.input().index, rates,
                           energies.empty() ? std::nullopt : std::optional(energies[0]));
            }
        }
        jumps_.push_back(tapes.add(after));
    }
}

/// A slow bounce changes the state in proportion to its speed. So the change's derivative, in a direction
/// that alters the speed, is the way that the contact pushes.
void SwitchedMotion::addContact(Graph& graph, TapeSet& tapes, std::size_t jump, std::span<const Expr> after,
                                std::size_t atSwitch, std::span<const Expr> rates,
                                std::optional<Expr> energy) {
    const std::vector<Expr> speed = derivativesAlong({&switches_[atSwitch].argument, 1}, rates);
    std::vector<Expr> gradient(rates.size()), change(rates.size());
    for (const Expr node : nodesOf(speed)) {
        if (node.op() == Op::Input && node.uses(Source::State)) {
            gradient[node.input().index] = chaoslab::derivative(speed[0], node.input());
        }
    }
    for (std::size_t i = 0; i < rates.size() - (energy ? 2 : 0); ++i) {
        change[i] = after[i] - graph.input(Source::State, i);
    }
    std::vector<Expr> push = derivativesAlong(change, gradient, 0);
    const Expr effect = derivativesAlong(speed, push, 0)[0];
    if (effect == 0 || switches_[atSwitch].floors) {
        return;
    }
    std::ranges::for_each(push, [&](Expr& part) { part = part / effect; });
    if (energy) {
        push.back() = derivativesAlong({&*energy, 1}, push, 0)[0]; // a moving contact does work
    }
    push.insert(push.begin(),
                {speed[0], derivativesAlong(speed, rateInputs(graph, switches_.size(), rates.size()))[0]});
    contacts_.push_back({jump, atSwitch, tapes.add(push)});
}

template <class T>
SwitchedMotion::Blend<T> SwitchedMotion::blend(const Rates& rates, const SwitchMode& mode,
                                               const Situation<T>& at) const {
    const auto ratesOfArguments = [&](const std::vector<T>& along) {
        return argumentRates_.results(at, levelInputs<T>(mode.levels, along).data());
    };
    const std::vector<T> low = rates.results(at, levelInputs<T>(mode.levels).data()),
                         drift = ratesOfArguments(low);
    std::vector<std::vector<T>> high, equations(mode.sliding.size());
    for (const std::size_t raised : mode.sliding) {
        auto levels = levelInputs<T>(mode.levels);
        levels[raised] = switches_[raised].above(mode.levels[raised]);
        const std::vector<T> driftWhenRaised =
            ratesOfArguments(high.emplace_back(rates.results(at, levels.data())));
        for (std::size_t row = 0; row < equations.size(); ++row) {
            equations[row].push_back(drift[mode.sliding[row]] - driftWhenRaised[mode.sliding[row]]);
        }
    }
    for (std::size_t row = 0; row < equations.size(); ++row) {
        equations[row].push_back(drift[mode.sliding[row]]);
    }
    Blend<T> blend{low, solutionOf(equations)};
    for (std::size_t k = 0; k < high.size(); ++k) {
        for (std::size_t i = 0; i < low.size(); ++i) {
            blend.rates[i] = blend.rates[i] + blend.shares[k] * (high[k][i] - low[i]);
        }
    }
    return blend;
}

template <class T>
void SwitchedMotion::derivative(const Rates& rates, const SwitchMode& mode, const Situation<T>& at,
                                std::span<T> out) const {
    if (mode.sliding.empty()) {
        rates.run(at, levelInputs<T>(mode.levels).data(), out.data());
    } else {
        std::ranges::copy(blend(rates, mode, at).rates, out.begin());
    }
    if constexpr (std::is_same_v<T, double>) {
        // A step looks a little beyond a switch, where a form such as if(h > 0, sqrt(h), 0) may have no
        // value.
        if (!isBounded(out)) {
            SwitchMode literal;
            settle(literal, at);
            rates.run(at, literal.levels.data(), out.data());
        }
    }
    for (const std::size_t contact : mode.resting) {
        const std::vector<T> found =
            contacts_[contact].tape.results(at, levelInputs<T>(mode.levels, out).data());
        for (std::size_t i = 0; i < out.size(); ++i) {
            out[i] = out[i] - found[contactAcceleration] * found[contactPush + i];
        }
    }
}

template void SwitchedMotion::derivative(const Rates&, const SwitchMode&, const Situation<double>&,
                                         std::span<double>) const;
template void SwitchedMotion::derivative(const Rates&, const SwitchMode&, const Situation<Dual<double>>&,
                                         std::span<Dual<double>>) const;
template void SwitchedMotion::derivative(const Rates&, const SwitchMode&, const Situation<Jet<LeadingPass>>&,
                                         std::span<Jet<LeadingPass>>) const;
template void SwitchedMotion::derivative(const Rates&, const SwitchMode&, const Situation<Jet<LaterPass>>&,
                                         std::span<Jet<LaterPass>>) const;

std::vector<double> SwitchedMotion::alongMotion(const TapeSet::Member& tape, const Rates& rates,
                                                const SwitchMode& mode, const Situation<double>& at) const {
    std::vector<double> along(at.state.size());
    derivative<double>(rates, mode, at, along);
    return tape.results(at, levelInputs<double>(mode.levels, along).data());
}

void SwitchedMotion::read(const TapeSet::Member& tape, const Rates& rates, const SwitchMode& mode,
                          const Situation<double>& at, double* results) const {
    tape.run(at, mode.levels.data(), results);
    if (mode.sliding.empty()) {
        return;
    }
    const std::vector<double> low(results, results + tape.tape->resultCount()),
        shares = blend(rates, mode, at).shares;
    for (std::size_t k = 0; k < shares.size(); ++k) {
        std::vector<double> levels = mode.levels;
        levels[mode.sliding[k]] = switches_[mode.sliding[k]].above(levels[mode.sliding[k]]);
        const std::vector<double> high = tape.results(at, levels.data());
        for (std::size_t i = 0; i < low.size(); ++i) {
            results[i] += shares[k] * (high[i] - low[i]);
        }
    }
}

void SwitchedMotion::guards(const Rates& rates, const SwitchMode& mode, const Situation<double>& at,
                            std::span<double> out) const {
    arguments_.run(at, mode.levels.data(), out.data());
    for (std::size_t i = switches_.size(); i-- > 0;) {
        const double argument = out[i], level = mode.levels[i];
        const bool floors = switches_[i].floors;
        out[2 * i] = floors ? argument - level : level < 0 ? 1 : argument;
        out[2 * i + 1] = floors ? level + 1 - argument : level > 0 ? 1 : -argument;
    }
    if (!mode.sliding.empty()) {
        const std::vector<double> shares = blend(rates, mode, at).shares;
        for (std::size_t k = 0; k < shares.size(); ++k) {
            out[2 * mode.sliding[k]] = shares[k];
            out[2 * mode.sliding[k] + 1] = 1 - shares[k];
        }
    }
    for (const std::size_t contact : mode.resting) {
        const std::size_t i = contacts_[contact].atSwitch;
        const double free =
            alongMotion(contacts_[contact].tape, rates, {mode.levels, mode.sliding}, at)[contactAcceleration];
        out[2 * i] = -mode.levels[i] * free;
        out[2 * i + 1] = 1;
    }
}

/// A solver would cross a free flight in one step, and could miss an obstacle on the way. So a step may last
/// only about as long as each argument takes to reach zero, or else to turn round.
double SwitchedMotion::longestStep(const Rates& rates, const SwitchMode& mode,
                                   const Situation<double>& at) const {
    std::vector<double> along(at.state.size());
    derivative<double>(rates, mode, at, along);
    const auto inputs = levelInputs<double>(mode.levels, along);
    double longest = infinity;
    for (const double rate : phaseRates_.results(at, inputs.data())) {
        longest = std::fmin(longest, 1 / std::abs(rate));
    }
    const std::vector<double> values = arguments_.results(at, inputs.data()),
                              speeds = argumentRates_.results(at, inputs.data()),
                              curvatures = argumentCurvatures_.results(at, inputs.data());
    const double shortest = 1e-6 * std::max(at.time, 1e-3); // where all three are 0, time must still go on
    for (std::size_t i = 0; i < switches_.size(); ++i) {
        if (!switches_[i].floors && !isHeld(i, mode)) {
            const double reaching =
                std::fmin(std::abs(values[i] / speeds[i]), std::sqrt(std::abs(values[i] / curvatures[i])));
            const double turning = std::abs(speeds[i] / curvatures[i]), both = std::fmax(reaching, turning);
            longest = std::isnan(both) ? longest : std::min(longest, std::max(3 * both, shortest));
        }
    }
    return longest;
}

} // namespace chaoslab
