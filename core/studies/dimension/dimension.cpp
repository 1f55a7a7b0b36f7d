#include "core/studies/study_kinds.hpp"

namespace chaoslab {

const StudyDescriptor& DimensionStudy::descriptor() {
    static const StudyDescriptor kind{
        .id = "dimension",
        .name = Text::tr("Dimension"),
        .manualPage = "spectra.md",
        .plain = [](const System&, const Description&, const Values&) { return Study{DimensionStudy{}}; },
        .check = [](const System&, const Study&) { throw InputError(Text::tr("not written yet")); },
    };
    return kind;
}

} // namespace chaoslab
