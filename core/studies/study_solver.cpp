#include "core/studies/study_solver.hpp"

#include "core/run/settings.hpp"

namespace chaoslab {

std::optional<Method> methodAsked(const System& system, const Study& study) {
    if (study.method || system.methods.empty()) {
        return study.method;
    }
    if (study.dt) {
        return Method::Rk4;
    }
    return study.tolerance ? std::optional(system.methods.back()) : std::nullopt;
}

bool suitsMethod(const System& system, const Study& study, std::string_view key) {
    const std::optional<Method> method = methodAsked(system, study);
    return !method || key != (*method > lastFixedStepMethod ? "dt" : "tolerance");
}

Values solverValues(const System& system, const Study& study) {
    Values values = completedValues(system, study.values, {{"copies", 1}});
    if (system.methods.empty()) {
        if (study.method || study.dt || study.tolerance) {
            throw InputError(Text::tr("%1 moves in ticks: it has no method and no dt").arg(system.id));
        }
        return values;
    }
    const Description description = system.describe(values);
    const Method method = methodAsked(system, study).value_or(system.methods.back());
    for (const auto& [id, value] :
         Values{{"method", static_cast<int>(method)},
                {"dt", study.dt.value_or(*description.key("dt").standard)},
                {"tolerance", study.tolerance.value_or(*description.key("tolerance").standard)}}) {
        description.key(id).check(value);
        values.set(id, value);
    }
    return values;
}

} // namespace chaoslab
