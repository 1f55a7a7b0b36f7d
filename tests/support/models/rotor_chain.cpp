#include "tests/support/models/rotor_chain.hpp"

#include "core/solvers/make_system.hpp"
#include "tests/support/models/plain_description.hpp"
#include "tests/support/models/test_systems.hpp"

namespace chaoslab::test {
namespace {

constexpr double kickInterval = 0.7, kick = 0.1;

std::string numbered(const char* name, std::size_t i) {
    return name + std::to_string(i + 1);
}

} // namespace

RotorChain::RotorChain(std::size_t rotors, bool kicked) : rotors_(rotors), kicked_(kicked) {
    auto lists = std::make_shared<Lists>();
    for (std::size_t i = 0; i < rotors; ++i) {
        lists->coordinates.push_back({i, rotors + i});
        lists->angles.push_back(i);
    }
    lists_ = std::move(lists);
}

Description RotorChain::describe() const {
    Description description;
    addKey(description, "stiffness", KeyRole::Parameter, 9, {0, 20});
    addKey(description, "damping", KeyRole::Parameter, 0, {0, 1});
    addKey(description, "drive", KeyRole::Parameter, 0, {0, 2});
    for (std::size_t i = 0; i < rotors_; ++i) {
        addKey(description, numbered("inertia", i), KeyRole::Parameter, 1, {0.5, 2});
        addKey(description, numbered("theta", i), KeyRole::State, i == 0 ? 1 : 0, {-pi, pi});
    }
    for (std::size_t i = 0; i < rotors_; ++i) {
        addKey(description, numbered("omega", i), KeyRole::State, 0, {-5, 5});
    }
    description.channels.push_back({"push", Text::tr("Driving torque"), "F"});
    describeLedger(description, 10);
    addPlane(description);
    return description;
}

RotorChain::Parameters<double> RotorChain::parameters(const Conditions& conditions) const {
    const Values& values = conditions.values;
    Parameters<double> p{values["stiffness"], values["damping"], values["drive"]};
    for (std::size_t i = 0; i < rotors_; ++i) {
        p.inertias.push_back(values[numbered("inertia", i)]);
    }
    return p;
}

void RotorChain::assign(const Parameters<double>& /*p*/, const Values& values, State& x) const {
    for (std::size_t i = 0; i < rotors_; ++i) {
        assignGiven(values, {numbered("theta", i)}, std::span(x).subspan(i));
        assignGiven(values, {numbered("omega", i)}, std::span(x).subspan(rotors_ + i));
    }
}

Energy RotorChain::energy(const Parameters<double>& p, double /*time*/, std::span<const double> x) const {
    Energy energy{.potential = p.stiffness * (1 - std::cos(x[0]))};
    for (std::size_t i = 0; i < rotors_; ++i) {
        energy.kinetic += p.inertias[i] * x[rotors_ + i] * x[rotors_ + i] / 2;
        energy.potential += p.stiffness * (1 - std::cos((i + 1 < rotors_ ? x[i + 1] : 0) - x[i]));
    }
    return energy;
}

void RotorChain::observe(const Parameters<double>& p, Mode /*mode*/, double time, std::span<const double> x,
                         std::span<double> channels) const {
    std::ranges::copy(x.first(2 * rotors_), channels.begin());
    channels[2 * rotors_] = p.drive * std::cos(2 * time);
}

void RotorChain::guards(const Parameters<double>& /*p*/, Mode mode, double time,
                        std::span<const double> /*x*/, std::span<double> out) {
    out[0] = (mode.kicks + 1) * kickInterval - time;
}

void RotorChain::cross(const Parameters<double>& p, std::size_t /*guard*/, Mode& mode, double time,
                       std::span<double> x) const {
    const double before = energy(p, time, x).total();
    x[rotors_] += kick;
    x.back() += energy(p, time, x).total() - before;
    mode.kicks = std::round(time / kickInterval);
}

void RotorChain::settle(const Parameters<double>& /*p*/, Mode& mode, double time, std::span<double> /*x*/) {
    mode.kicks = std::floor(time / kickInterval);
}

System makeRotorChain(std::string_view id, std::size_t rotors, bool kicked) {
    const RotorChain chain(rotors, kicked);
    return makeSystem(chain, {},
                      {.id = id,
                       .name = Text::tr("Rotor chain"),
                       .describeOwn = [chain](const Values& /*values*/) { return chain.describe(); },
                       .draw = drawPlane});
}

} // namespace chaoslab::test
