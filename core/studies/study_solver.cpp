#include "core/studies/study_solver.hpp"

#include "core/run/settings.hpp"

namespace chaoslab {

Values solverValues(const System& system, const Study& study) {
    Values values = completedValues(system, study.values, {{"copies", 1}});
    if (system.methods.empty()) {
        if (study.method || study.dt) {
            throw InputError(Text::tr("%1 moves in ticks: it has no method and no dt").arg(system.id));
        }
        return values;
    }
    const Description description = system.describe(values);
    const Method method = study.method.value_or(study.dt ? Method::Rk4 : system.methods.back());
    for (const auto& [id, value] : Values{{"method", static_cast<int>(method)},
                                          {"dt", study.dt.value_or(*description.key("dt").standard)},
                                          {"tolerance", *description.key("tolerance").standard}}) {
        description.key(id).check(value);
        values.set(id, value);
    }
    return values;
}

} // namespace chaoslab
