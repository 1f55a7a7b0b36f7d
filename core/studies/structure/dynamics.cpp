#include "core/studies/structure/dynamics.hpp"

#include "core/solvers/kernels/smooth_form.hpp"

namespace chaoslab::structure {
namespace {

std::optional<Text> objectionOf(void (Dynamics::*check)() const, const System& system, const Values& values) {
    try {
        const StateSpace space(system, values);
        (Dynamics(space, values).*check)();
        return std::nullopt;
    } catch (const InputError& error) {
        return Text::verbatim(error.what());
    }
}

} // namespace

Dynamics::Dynamics(const StateSpace& inSpace, Values withValues)
    : space(inSpace), values(std::move(withValues)), equations(space.equationsFor(values)),
      clockRates_(equations.start.size()), in_(equations.placeOfVector(equations.dimension)), out_(in_) {
    if (equations.layout.clocks > 0) {
        equations.evaluate(equations.start, clockRates_, 0);
    }
    for (std::size_t k = 0; k < equations.dimension; ++k) {
        in_[equations.placeOfVector(k) + k] = space.variables[k].scale;
    }
}

void Dynamics::spellOut(const Vector& state, double time, std::span<double> x) const {
    for (std::size_t i = 0; i < equations.start.size(); ++i) {
        x[i] = i < equations.dimension ? state[static_cast<Index>(i)] * space.variables[i].scale
                                       : equations.start[i] + time * clockRates_[i];
    }
}

Vector Dynamics::change(const Vector& state, double time) const {
    spellOut(state, time, in_);
    equations.evaluate(std::span(in_).first(equations.start.size()),
                       std::span(out_).first(equations.start.size()), time);
    return space.isMap() ? space.apart(space.scaled(out_), state) : space.scaled(out_);
}

Matrix Dynamics::jacobian(const Vector& state) const {
    spellOut(state, 0, in_);
    equations.evaluate(in_, out_, 0);
    Matrix jacobian(space.size(), space.size());
    for (Index k = 0; k < space.size(); ++k) {
        jacobian.col(k) =
            space.scaled(std::span(out_).subspan(equations.placeOfVector(static_cast<std::size_t>(k))));
        jacobian(k, k) -= space.isMap() ? 1 : 0;
    }
    return jacobian;
}

bool Dynamics::differsBetween(double time, double other, int sample, double share) const {
    const Vector state = space.sample(sample), first = change(state, time);
    return (change(state, other) - first).norm() > share * first.norm();
}

bool Dynamics::isDriven() const {
    const double period = space.drivePeriod(values);
    for (int i = 1; i <= 64 && period != 0; ++i) {
        const double time = space.isMap() ? i : period * std::fmod(i * std::numbers::phi, 1);
        if (!std::isfinite(period) || differsBetween(0, time, i, 0)) {
            return true;
        }
    }
    return false;
}

void Dynamics::checkRepeats() const {
    const double period = space.drivePeriod(values);
    bool repeats = std::isfinite(period) && !(space.isMap() && period != std::floor(period));
    for (int i = 1; i <= 16 && repeats && period != 0; ++i) {
        const double time = space.isMap() ? i : period * std::fmod(i * std::numbers::phi, 1);
        repeats = !differsBetween(time, time + period, i, 1e-7);
    }
    if (!repeats) {
        throw InputError(
            Text::tr("These equations change with time, and have no known period. If they repeat, say "
                     "when with a line such as drive_period = 2*pi, and find a periodic orbit. "
                     "Otherwise take a Poincaré section."));
    }
}

void Dynamics::checkUndriven() const {
    if (isDriven()) {
        checkRepeats();
        throw InputError(
            Text::tr("The drive changes the flow from moment to moment. Find a periodic orbit or take a "
                     "stroboscopic section instead, or turn the drive off."));
    }
}

double Dynamics::beat() const {
    const double period = space.drivePeriod(values);
    return period > 0 || !space.isMap() ? period : equations.layout.timeOfTick(1);
}

double Dynamics::energy(const Vector& state) const {
    const Description& description = space.description;
    const std::optional<std::size_t> channel = description.findChannel("energy");
    if (!channel || !equations.observe || space.system.studyAids->smoothForm) {
        return missing;
    }
    std::vector channels(description.ledger ? *description.findChannel("energy_error") + 1
                                            : description.channels.size(),
                         missing);
    spellOut(state, 0, in_);
    equations.observe(std::span(in_).first(equations.start.size()), channels);
    return channels[*channel];
}

Vector Dynamics::energyGradient(const Vector& state) const {
    constexpr double offset = 1e-6;
    Vector gradient(space.size());
    for (Index i = 0; i < space.size(); ++i) {
        const Vector step = offset * Vector::Unit(space.size(), i);
        gradient[i] = (energy(state + step) - energy(state - step)) / (2 * offset);
    }
    return gradient;
}

bool Dynamics::conservesEnergy() const {
    bool seen = false;
    for (int i = 1; i <= 8 && !space.isMap(); ++i) {
        const Vector state = space.sample(i), terms = energyGradient(state).cwiseProduct(change(state));
        if (std::abs(terms.sum()) > 1e-7 * terms.cwiseAbs().sum()) {
            return false;
        }
        seen = seen || terms.allFinite();
    }
    return seen;
}

Values Dynamics::keysAt(const Vector& state) const {
    const std::vector<double> numbers = space.valuesOf(state);
    if (const SmoothForm* form = space.system.studyAids->smoothForm.get()) {
        return form->stateAt(values, numbers);
    }
    Values keys;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const Key& key = space.description.key(space.variables[i].id);
        keys.set(key.id, std::clamp(numbers[i], key.limits.low, key.limits.high));
    }
    return keys;
}

std::optional<Text> whyNoOrbits(const System& system, const Values& values) {
    return objectionOf(&Dynamics::checkRepeats, system, values);
}

std::optional<Text> whyNoEquilibria(const System& system, const Values& values) {
    return objectionOf(&Dynamics::checkUndriven, system, values);
}

} // namespace chaoslab::structure
