#include "app/study_verb.hpp"

namespace chaoslab {
namespace {

int performLyapunov(const Invocation& invocation) {
    const StudyVerb verb(invocation, StudyKind::Lyapunov);
    return verb.perform(verb.model());
}

} // namespace

Verb lyapunovVerb() {
    const ExampleNames names = exampleNames();
    return {.id = "lyapunov",
            .summary = Text::tr("Measures the Lyapunov exponents, largest first, with their uncertainties."),
            .flags = StudyVerb::flags({}),
            .examples = {names.system, names.preset + " --duration 500 -o convergence.svg"},
            .perform = performLyapunov};
}

} // namespace chaoslab
