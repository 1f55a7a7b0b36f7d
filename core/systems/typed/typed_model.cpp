#include "core/systems/typed/typed_model.hpp"

#include "core/math/thread_owned.hpp"
#include "core/solvers/model_state.hpp"

namespace chaoslab {

TypedModel::Parameters<double> TypedModel::parameters(const Conditions& conditions) const {
    return {program_->tapes.constantsFor(program_->parametersUnder(conditions),
                                         conditions.pull ? nullptr : program_->pulledRates.tape),
            program_->lossy, program_->pulledRates.tape ? conditions.pull : std::nullopt};
}

void TypedModel::initialise(const Parameters<double>& p, std::span<double> state) const {
    program_->starts.run<double>({p.constants, 0, {}}, nullptr, state.data());
}

void TypedModel::assign(const Parameters<double>& /*p*/, const Values& values, State& state) const {
    for (std::size_t i = 0; i < program_->variableIds.size(); ++i) {
        state[i] = values.find(program_->variableIds[i]).value_or(state[i]);
    }
}

void TypedMap::observe(const Parameters<double>& p, Mode /*mode*/, double time, std::span<const double> state,
                       std::span<double> channels) const {
    program_->channels.run<double>({p.constants, time, state}, nullptr, channels.data());
}

void TypedFlow::observe(const Parameters<double>& p, const Mode& mode, double time,
                        std::span<const double> state, std::span<double> channels) const {
    if (program_->switched) {
        program_->switched->read(program_->channels, ratesUnder(p), mode, {p.constants, time, state},
                                 channels.data());
    } else {
        program_->channels.run<double>({p.constants, time, state}, nullptr, channels.data());
    }
}

Energy TypedFlow::energy(const Parameters<double>& p, double time, std::span<const double> state) const {
    std::array<double, 2> parts{};
    program_->energy.run<double>({p.constants, time, state}, nullptr, parts.data());
    return {parts[0], parts[1]};
}

std::size_t TypedFlow::guardCount(const Parameters<double>& /*p*/) const {
    return program_->switched->guardCount();
}

void TypedFlow::guards(const Parameters<double>& p, const Mode& mode, double time,
                       std::span<const double> state, std::span<double> out) const {
    program_->switched->guards(ratesUnder(p), mode, {p.constants, time, state}, out);
}

void TypedFlow::cross(const Parameters<double>& p, std::size_t guard, Mode& mode, double time,
                      std::span<double> state) const {
    program_->switched->cross(ratesUnder(p), guard, mode, {p.constants, time, state}, state);
}

void TypedFlow::settle(const Parameters<double>& p, Mode& mode, double time, std::span<double> state) const {
    if (program_->switched &&
        !program_->switched->keepContacts(ratesUnder(p), mode, {p.constants, time, state}, state)) {
        program_->switched->settle(mode, {p.constants, time, state});
    }
}

double TypedFlow::longestStep(const Parameters<double>& p, const Mode& mode, double time,
                              std::span<const double> state) const {
    const Situation<double> at{p.constants, time, state};
    const double longest =
        program_->switched ? program_->switched->longestStep(ratesUnder(p), mode, at) : infinity;
    return program_->pulses.empty()
               ? longest
               : std::min(longest, program_->pulses.longestStep(at, mode.levels,
                                                                ratesForPulses(p, mode, time, state)));
}

double TypedFlow::leastSize(const Parameters<double>& p, const Mode& mode, double time,
                            std::span<const double> state) const {
    constexpr double aboveRounding = 0.01;
    return program_->pulses.empty()
               ? 0
               : aboveRounding * program_->pulses.reach({p.constants, time, state}, mode.levels,
                                                        ratesForPulses(p, mode, time, state));
}

std::span<const double> TypedFlow::ratesForPulses(const Parameters<double>& p, const Mode& mode, double time,
                                                  std::span<const double> state) const {
    thread_local auto& rates = threadOwned<std::vector<double>>();
    rates.assign(state.size(), 0);
    if (program_->pulses.followsState()) {
        derivative<double>(p, mode, time, state, rates);
    }
    return rates;
}

std::optional<std::size_t> TypedFlow::weightlessAtStart(const Values& values) const {
    const auto [p, state] = Start(*this, values);
    const std::vector<double> inertias = program_->inertias.results<double>({p.constants, 0, state});
    for (std::size_t k = 0; 2 * k < inertias.size(); ++k) {
        if (std::abs(inertias[2 * k]) <= 1e-14 * std::abs(inertias[2 * k + 1])) {
            return k;
        }
    }
    return std::nullopt;
}

} // namespace chaoslab
