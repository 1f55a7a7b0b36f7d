#include "core/studies/study_kinds.hpp"

#include "core/model/study_aids.hpp"
#include "core/run/settings.hpp"
#include "core/solvers/kernels/kernels.hpp"
#include "core/studies/common_fields.hpp"
#include "core/studies/varying_fields.hpp"
#include "core/studies/watched_channel.hpp"

namespace chaoslab {
namespace {

template <class... Kinds>
std::vector<Study> oneOfEach(const std::variant<Kinds...>& /*registry*/) {
    return {Study{Kinds()}...};
}

ReadyStudy errorAgainstStep(const System& system, const Description& description) {
    const auto samples = [&](double count) { return roundedToDigits(count * description.sampleInterval, 2); };
    Study study{SweepStudy{.vary = {{"dt", samples(0.2), samples(2), 8, true}},
                           .measure = {MeasureKind::Error, firstStateChannel(description)},
                           .fit = SweepFit::Line},
                0, samples(40)};
    study.each.key = "method";
    for (const Method method : system.methods) {
        if (method <= lastFixedStepMethod) {
            study.each.values.push_back(static_cast<int>(method));
        }
    }
    return {Text::tr("Order of convergence").str(), study,
            Text::tr("How much does a smaller step help each method?").str()};
}

} // namespace

const StudyDescriptor& descriptorOf(const Study& study) {
    return *std::visit([](const auto& what) { return &what.descriptor(); }, study.what);
}

std::vector<Study> blankStudies() {
    return oneOfEach(AnyStudy());
}

std::vector<StudyField> ownFields(StudyDraft draft) {
    const auto fields = descriptorOf(draft.study).fields;
    return fields ? fields(draft) : std::vector<StudyField>();
}

std::vector<StudyField> allFields(StudyDraft draft) {
    std::vector<StudyField> all;
    // A measurement is not solved, and depends on no key.
    for (const auto fields : draft.study.data
                                 ? std::vector{ownFields, timeFields}
                                 : std::vector{eachFields, ownFields, timeFields, solverFields}) {
        std::ranges::move(fields(draft), std::back_inserter(all));
    }
    return all;
}

std::optional<Text> whyNot(const System& system, const Values& values, const Study& study) {
    const StudyDescriptor& kind = descriptorOf(study);
    return kind.whyNot ? kind.whyNot(system, values) : std::nullopt;
}

std::vector<ReadyStudy> readyStudies(const System& system, const Values& values) {
    const Values complete = completedValues(system, values, {});
    const Description description = system.describe(complete);
    std::vector<ReadyStudy> studies;
    const auto offer = [&](ReadyStudy ready) {
        ready.study.values = complete;
        if (ready.question.empty()) {
            ready.question = descriptorOf(ready.study).question.str();
        }
        if (const auto longest = descriptorOf(ready.study).longestDuration) {
            ready.study.duration = std::min(ready.study.duration, longest(description));
        }
        try {
            checkStudy(system, ready.study);
        } catch (const InputError&) {
            return; // it does not suit these values
        }
        studies.push_back(std::move(ready));
    };
    if (system.studyAids->ready) {
        std::ranges::for_each(system.studyAids->ready(complete), offer);
    }
    for (const Study& blank : blankStudies()) {
        if (std::ranges::none_of(
                studies, [&](const ReadyStudy& ready) { return ready.study.kind() == blank.kind(); })) {
            const StudyDescriptor& kind = descriptorOf(blank);
            offer({kind.name.str(), kind.plain(system, description, complete)});
        }
    }
    if (lanesOf(system)) { // its equations are smooth
        offer(errorAgainstStep(system, description));
    }
    return studies;
}

std::string titleOf(const System& system, const Study& study) {
    const StudyDescriptor& kind = descriptorOf(study);
    return (kind.title ? kind.title(system.describe(study.values), study) : kind.name).str();
}

} // namespace chaoslab
