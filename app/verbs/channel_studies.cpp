#include "app/study_verb.hpp"

// The two verbs that study a single channel.

namespace chaoslab {
namespace {

template <class What>
int performChannelStudy(const Invocation& invocation) {
    const StudyVerb verb(invocation, Study{What()}.kind());
    Study study = verb.model();
    if (invocation.given("channel")) {
        study.what = What{verb.channel("channel", invocation.text("channel").toStdString())};
    }
    return verb.perform(study);
}

template <class What>
Verb channelStudyVerb(const std::string& id, const Text& summary) {
    const ExampleNames names = exampleNames();
    return {.id = id,
            .summary = summary,
            .flags = StudyVerb::flags({{"channel", "A", Text::tr("The channel to study")}}),
            .examples = {names.system + " --channel " + names.firstChannel,
                         names.preset + " --channel " + names.secondChannel + " --duration 500 -o " + id +
                             ".pdf"},
            .perform = performChannelStudy<What>};
}

} // namespace

Verb spectrumVerb() {
    return channelStudyVerb<SpectrumStudy>("spectrum", Text::tr("Computes the power spectrum of a channel."));
}

Verb returnMapVerb() {
    return channelStudyVerb<ReturnMapStudy>("return-map",
                                            Text::tr("Lists each peak of a channel against the one before."));
}

} // namespace chaoslab
