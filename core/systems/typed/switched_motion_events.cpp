// How the mode of a switched motion changes: at a start, at a crossing, and in the jumps that follow.

#include "core/math/geometry.hpp"
#include "core/solvers/divergence.hpp"
#include "core/systems/typed/along_motion.hpp"
#include "core/systems/typed/switched_motion.hpp"
#include "core/text/lists.hpp"

#include <numeric>

namespace chaoslab {

void SwitchedMotion::settle(SwitchMode& mode, const Situation<double>& at) const {
    mode = {.levels = std::vector<double>(switches_.size())};
    followArguments(mode, at, std::vector(switches_.size(), infinity));
}

bool SwitchedMotion::keepContacts(const Rates& rates, SwitchMode& mode, const Situation<double>& at,
                                  std::span<double> state) const {
    constexpr double hair = 1e-6; // wider than the error that a Lyapunov study puts in
    const std::vector<double> edited(state.begin(), state.end());
    for (const std::size_t contact : mode.resting) {
        const std::size_t i = contacts_[contact].atSwitch;
        std::vector<double> along(state.size()), normal(state.size());
        const auto speed = [&] {
            return argumentRates_.results(at, levelInputs<double>(mode.levels, along).data())[i];
        };
        const double ownSpeed = speed(); // of a contact that follows the clock
        for (std::size_t k = 0; k < state.size(); ++k) {
            along[k] = 1;
            normal[k] = speed() - ownSpeed;
            along[k] = 0;
        }
        const double gap = arguments_.results(at, mode.levels.data())[i] /
                           std::inner_product(normal.begin(), normal.end(), normal.begin(), 0.0);
        std::ranges::transform(state, normal, state.begin(),
                               [&](double value, double part) { return value - gap * part; });
        stopAgainstContact(alongMotion(contacts_[contact].tape, rates, mode, at), state);
    }
    if (mode.resting.empty() ||
        !std::ranges::equal(state, edited, [](double a, double b) { return std::abs(a - b) < hair; })) {
        std::ranges::copy(edited, state.begin());
        return false;
    }
    std::vector<double> before(switches_.size(), infinity);
    for (const std::size_t contact : mode.resting) {
        const std::size_t i = contacts_[contact].atSwitch;
        before[i] = arguments_.results(at, mode.levels.data())[i]; // so that it keeps its side
    }
    followArguments(mode, at, before);
    return true;
}

void SwitchedMotion::stopAgainstContact(std::span<const double> found, std::span<double> state) {
    for (std::size_t i = 0; i < state.size(); ++i) {
        state[i] -= found[contactSpeed] * found[contactPush + i];
    }
}

/// Each switch whose argument has jumped since `before` takes the level that it now has.
void SwitchedMotion::followArguments(SwitchMode& mode, const Situation<double>& at,
                                     std::vector<double> before) const {
    for (bool changed = true; std::exchange(changed, false);) {
        const std::vector<double> now = arguments_.results(at, mode.levels.data());
        for (std::size_t i = 0; i < now.size(); ++i) {
            if (now[i] != before[i] && !std::isnan(now[i])) {
                before[i] = now[i];
                mode.levels[i] = switches_[i].levelOf(now[i]);
                std::erase(mode.sliding, i);
                changed = true;
            }
        }
    }
}

/// An argument such as max(x, 0) stays at 0 once the switch within it has been crossed.
void SwitchedMotion::levelFlatSwitches(const Rates& rates, std::size_t crossed, SwitchMode& mode,
                                       const Situation<double>& at) const {
    const std::vector<double> arguments = arguments_.results(at, mode.levels.data()),
                              speeds = alongMotion(argumentRates_, rates, mode, at);
    for (std::size_t i = crossed + 1; i < switches_.size(); ++i) {
        if (arguments[i] == 0 && speeds[i] == 0 && switches_[i].argument.uses(Source::Level) &&
            !isHeld(i, mode)) {
            mode.levels[i] = 0;
        }
    }
}

bool SwitchedMotion::isHeld(std::size_t atSwitch, const SwitchMode& mode) const {
    return std::ranges::count(mode.sliding, atSwitch) > 0 ||
           std::ranges::any_of(mode.resting,
                               [&](std::size_t contact) { return contacts_[contact].atSwitch == atSwitch; });
}

/// Makes the jump of each condition that has come true, and then of each that those have made true. Returns
/// them.
std::vector<std::size_t> SwitchedMotion::makeJumps(std::vector<double> before, std::vector<double> now,
                                                   std::size_t crossed, SwitchMode& mode,
                                                   const Situation<double>& at,
                                                   std::span<double> state) const {
    std::vector<std::size_t> made;
    for (std::size_t earlier = 0; true; earlier = made.size()) {
        for (std::size_t jump = 0; jump < jumps_.size(); ++jump) {
            if (now[jump] != 0 && before[jump] == 0) {
                made.push_back(jump);
            }
        }
        if (made.size() == earlier) {
            return made;
        }
        if (made.size() > 100 * jumps_.size()) {
            throw stalledAt(at.time);
        }
        before = conditions_.results(at, mode.levels.data());
        std::vector<double> arguments = arguments_.results(at, mode.levels.data());
        for (const std::size_t jump : std::span(made).subspan(earlier)) {
            std::ranges::copy(jumps_[jump].results(at, mode.levels.data()), state.begin());
        }
        if (!switches_[crossed].floors && arguments_.results(at, mode.levels.data())[crossed] == 0) {
            arguments[crossed] = 0; // it has been put back exactly onto the switch, and has not left it
        }
        followArguments(mode, at, arguments);
        now = conditions_.results(at, mode.levels.data());
    }
}

void SwitchedMotion::cross(const Rates& rates, std::size_t guard, SwitchMode& mode,
                           const Situation<double>& at, std::span<double> state) const {
    const std::size_t i = guard / 2;
    const Switch& crossed = switches_[i];
    const double way = guard % 2 == 0 ? -1 : 1;
    if (std::erase_if(mode.resting, [&](std::size_t contact) { return contacts_[contact].atSwitch == i; }) >
        0) {
        return;
    }
    const auto arguments = [&] { return arguments_.results(at, mode.levels.data()); };
    const auto conditions = [&] { return conditions_.results(at, mode.levels.data()); };
    const auto speed = [&] { return way * alongMotion(argumentRates_, rates, mode, at)[i]; };
    const auto goTo = [&](double level) {
        const std::vector<double> before = arguments();
        mode.levels[i] = level;
        followArguments(mode, at, before);
    };
    const bool slid = std::erase(mode.sliding, i) > 0;
    if (!slid && std::ranges::count(contacts_, i, &Contact::atSwitch) > 0 && speed() < 0) {
        return; // it is lifting off a contact, and only rounding has put it behind
    }
    const double ahead = way > 0 ? crossed.above(mode.levels[i])
                         : slid  ? mode.levels[i]
                                 : crossed.below(mode.levels[i]);
    const double behind = way > 0 ? crossed.below(ahead) : crossed.above(ahead);

    // A condition such as x == 1 is true only in passing.
    const std::vector<double> before = conditions(), energies = energies_.results(at, mode.levels.data());
    goTo(crossed.floors ? ahead : 0);
    std::vector<double> passing = conditions();
    goTo(ahead);
    levelFlatSwitches(rates, i, mode, at);
    std::ranges::transform(passing, conditions(), passing.begin(), std::plus());

    const double argument = arguments()[i], arriving = speed();
    const auto speedsAtRest = [&] {
        return transformed(mode.resting, [&](std::size_t each) {
            return alongMotion(contacts_[each].tape, rates, mode, at)[contactSpeed];
        });
    };
    const std::vector<double> restingSpeeds = speedsAtRest();
    const std::vector<std::size_t> made = makeJumps(before, passing, i, mode, at, state);
    if (made.empty() && !energies.empty()) {
        bookChange(energies, i, mode, at, state);
    }
    if (speedsAtRest() != restingSpeeds) {
        mode.resting.clear();
    }
    if (const double now = arguments()[i]; now != argument && (now != 0 || crossed.floors)) {
        return; // a jump has taken it elsewhere
    }
    const double leaving = speed();
    const auto contact = std::ranges::find_if(contacts_, [&](const Contact& each) {
        return each.atSwitch == i && std::ranges::count(made, each.jump) > 0;
    });
    if (leaving <= 0 && (leaving != arriving || contact != contacts_.end())) {
        goTo(behind);
        if (contact != contacts_.end()) {
            restIfDiedAway(static_cast<std::size_t>(contact - contacts_.begin()), rates, mode, at, state);
        }
    } else if (leaving < 0 && !slid) {
        goTo(behind);
        const bool held = speed() > 0;
        goTo(held ? std::min(ahead, behind) : ahead);
        if (held) {
            mode.sliding.push_back(i);
        }
    }
}

/// A potential that jumps at a set time does work. Any other jump of a Lagrangian is an impact, which its
/// equations do not describe.
void SwitchedMotion::bookChange(std::span<const double> before, std::size_t crossed, const SwitchMode& mode,
                                const Situation<double>& at, std::span<double> state) const {
    const std::vector<double> after = energies_.results(at, mode.levels.data());
    const double gain = after[0] - before[0],
                 noise = 1e-7 * (std::abs(before[0]) + std::abs(before[1]) + std::abs(after[1])) + 1e-12;
    const bool byPlace = switches_[crossed].argument.uses(Source::State);
    if (std::abs(after[1] - before[1]) > noise || (byPlace && std::abs(gain) > noise)) {
        throw WorkError(
            Text::tr(
                "The run stopped at t = %1: the Lagrangian jumps there, which is an impact. Describe the "
                "impact with when, or smooth the jump.")
                .arg(roundedNumber(at.time, 6)));
    }
    state.back() += byPlace || !std::isfinite(gain) ? 0 : gain;
}

void SwitchedMotion::restIfDiedAway(std::size_t contact, const Rates& rates, SwitchMode& mode,
                                    const Situation<double>& at, std::span<double> state) const {
    constexpr double lowestBounce = 1e-12;
    const std::vector<double> found = alongMotion(contacts_[contact].tape, rates, mode, at);
    const double speed = found[contactSpeed],
                 pressing = -mode.levels[contacts_[contact].atSwitch] * found[contactAcceleration];
    if (!(speed * speed < 2 * pressing * lowestBounce) || !isBounded(found)) {
        return;
    }
    // Two contacts that push the same variable would each undo the other.
    for (const std::size_t other : mode.resting) {
        const std::vector<double> pushes = alongMotion(contacts_[other].tape, rates, mode, at);
        for (std::size_t i = contactPush; i < found.size(); ++i) {
            if (std::abs(found[i] * pushes[i]) > lowestBounce) {
                return;
            }
        }
    }
    stopAgainstContact(found, state);
    mode.resting.push_back(contact);
}

} // namespace chaoslab
