#include "core/studies/study_kinds.hpp"

namespace chaoslab {

const StudyDescriptor& HistogramStudy::descriptor() {
    static const StudyDescriptor kind{
        .id = "histogram",
        .name = Text::tr("Histogram"),
        .manualPage = "spectra.md",
        .plain = [](const System&, const Description&, const Values&) { return Study{HistogramStudy{}}; },
        .check = [](const System&, const Study&) { throw InputError(Text::tr("not written yet")); },
    };
    return kind;
}

} // namespace chaoslab
