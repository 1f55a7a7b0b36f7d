#include "core/studies/common_fields.hpp"
#include "core/studies/sweep/measures.hpp"
#include "core/studies/sweep/sweep_job.hpp"
#include "core/studies/watched_channel.hpp"

namespace chaoslab {
namespace {

/// A time that the program chose for the `old` measure gives way to the one that suits the study's.
void adoptTimesOfMeasure(StudyDraft draft, const Measure& old) {
    Study& study = draft.study;
    const StudyTimes was = standardSweepTimes(draft.description, old),
                     now = standardSweepTimes(draft.description, std::get<SweepStudy>(study.what).measure);
    if (was.transient == now.transient && was.duration == now.duration) {
        return;
    }
    std::vector<StudyTimes> offered{was};
    for (const ReadyStudy& ready : readyStudies(draft.system, study.values)) {
        if (const auto* sweep = std::get_if<SweepStudy>(&ready.study.what); sweep && sweep->measure == old) {
            offered.push_back({ready.study.transient, ready.study.duration});
        }
    }
    if (std::ranges::count(offered, study.transient, &StudyTimes::transient) > 0) {
        study.transient = now.transient;
    }
    if (std::ranges::count(offered, study.duration, &StudyTimes::duration) > 0) {
        study.duration = now.duration;
    }
}

/// It is one word in files and flags, and two choices in the form.
StudyField measureField(StudyDraft draft, Measure& measure) {
    const auto read = [draft, &measure](const std::string& text) {
        measure = parseMeasure(draft.description, text);
    };
    const auto choose = [draft, &measure](int number) {
        const auto kind = static_cast<MeasureKind>(number);
        const std::string channel =
            measure.channel.empty() ? draft.description.channels.front().id : measure.channel;
        adoptTimesOfMeasure(draft, std::exchange(measure, {kind, needsChannel(kind) ? channel : ""}));
    };
    const auto adoptTimes = [draft, &measure](const FlagReading& flags) {
        if (flags.modelIsSaved) {
            adoptTimesOfMeasure(draft, std::get<SweepStudy>(flags.model.what).measure);
        } else {
            draft.study.transient = standardSweepTimes(draft.description, measure).transient;
            draft.study.duration = standardSweepTimes(draft.description, measure).duration;
        }
    };
    return {.id = "measure",
            .syntax = "M",
            .help = Text::tr("flip-time, lyapunov, reversals, or period, max, mean, "
                             "final, peaks or strobe with :CHANNEL"),
            .settings = {{"measure", WordValue{measureText(measure), read}},
                         {"", choiceValue(measureChoices(), static_cast<int>(measure.kind), choose),
                          Text::tr("Measure"), "measure"},
                         {"", channelValue(draft, measure.channel),
                          measure.channel.empty() ? Text() : Text::tr("Of"), "channel", true}},
            .need = Need::Always,
            .afterFlag = adoptTimes};
}

std::vector<StudyField> sweepFields(StudyDraft draft) {
    auto& sweep = std::get<SweepStudy>(draft.study.what);
    return {variationsField(draft, sweep.vary), measureField(draft, sweep.measure)};
}

Study plainSweep(const System& /*system*/, const Description& description, const Values& values) {
    const Key& key = spreadKeyOf(description, values);
    const Measure measure{MeasureKind::Max, firstStateChannel(description)};
    return {SweepStudy{{{key.id, key.slider.low, key.slider.high, 200}}, measure}, 0,
            standardSweepTimes(description, measure).duration};
}

Text sweepTitle(const Description& description, const Study& study) {
    const auto& sweep = std::get<SweepStudy>(study.what);
const Measure& measure = sweep.measure;
    std::vector<std::string> keys;
    for (const Variation& variation : sweep.vary) {
        const Key* key = description.findKey(description.keyIdFor(variation.key));
        keys.push_back(!key ? variation.key : key->symbol.empty() ? key->label.str() : key->symbol);
    }
    const std::string symbol = symbolOfChannel(description, measure.channel);
    const Text what =
        measure.channel.empty() ? nameOf(measure.kind)
        : measure.kind == MeasureKind::Strobe
            ? (description.stepwise ? Text::tr("Values of %1") : Text::tr("Strobed %1")).arg(symbol)
            : Text::tr("%1 of %2").arg(nameOf(measure.kind), symbol);
    return Text::tr("%1 against %2").arg(what, joined(keys, ", "));
}

} // namespace

const StudyDescriptor& SweepStudy::descriptor() {
    static const StudyDescriptor kind{
        .id = "sweep",
        .name = Text::tr("Sweep"),
        .summary =
            Text::tr("Varies one or two keys against a measure: a curve, a bifurcation diagram or a map."),
        .manualPage = "sweeps.md",
        .examples = {"SYSTEM --vary CHANNEL1=-179deg:179deg:100 --measure max:CHANNEL2",
                     "SYSTEM --vary CHANNEL1=-179deg:179deg:128 --vary CHANNEL2=-179deg:179deg:128 "
                     "--measure flip-time --duration 10 -o map.png"},
        .plain = plainSweep,
        .start = startSweep,
        .title = sweepTitle,
        .fields = sweepFields,
        .check = checkSweep,
    };
    return kind;
}

} // namespace chaoslab
