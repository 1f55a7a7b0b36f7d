#include "core/studies/common_fields.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/sweep/measures.hpp"
#include "core/studies/sweep/measures_field.hpp"
#include "core/studies/sweep/sweep_job.hpp"
#include "core/studies/varying_fields.hpp"
#include "core/studies/watched_channel.hpp"

namespace chaoslab {
namespace {

StudyField carryField(Carry& carry) {
    const WordValue value = optionalChoiceValue(
        Text::tr("From the same values"),
        {choiceOf(Carry::Up, "up", Text::tr("Where the last ended, going up")),
         choiceOf(Carry::Down, "down", Text::tr("Where the last ended, going down")),
         choiceOf(Carry::Both, "both", Text::tr("Where the last ended, both ways"))},
        static_cast<int>(carry), [&carry](int chosen) { carry = static_cast<Carry>(chosen); });
    return {.id = "carry",
            .syntax = "up|down|both|none",
            .help = Text::tr("Start each run where the last ended, as the first key goes this way"),
            .settings = {
                {.id = "carry", .value = value, .label = Text::tr("Each run starts"), .behindMore = true}}};
}

StudyField startsField(StudyDraft draft, std::optional<double>& starts) {
    const bool shown = starts || (isVaried(draft.study, "energy") && !draft.description.findKey("energy"));
    return {.id = "starts",
            .syntax = "N",
            .help = Text::tr("How many starts to take at each energy, with --vary energy="),
            .settings = {{.id = "starts",
                          .value = NumberValue{&starts, countKey(1)},
                          .label = shown ? Text::tr("Starts at each energy") : Text(),
                          .whenEmpty = Text::tr("Automatic"),
                          .behindMore = true}}};
}

StudyField fitField(SweepFit& fit) {
    const WordValue value = optionalChoiceValue(
        Text::tr("Nothing"), {choiceOf(SweepFit::Line, "line", Text::tr("A straight line"))},
        static_cast<int>(fit), [&fit](int chosen) { fit = static_cast<SweepFit>(chosen); });
    return {.id = "fit",
            .syntax = "line|none",
            .help = Text::tr("Fit a straight line on the axes as shown, and give its slope"),
            .settings = {{.id = "fit", .value = value, .label = Text::tr("Fit"), .behindMore = true}}};
}

StudyField uncertaintyField(bool& uncertainty) {
    return {.id = "uncertainty",
            .help = Text::tr("Add a column after each measure that has an uncertainty"),
            .settings = {{.id = "uncertainty",
                          .value = SwitchValue{&uncertainty},
                          .label = Text::tr("Uncertainties in the table"),
                          .behindMore = true}}};
}

std::vector<StudyField> sweepFields(StudyDraft draft) {
    auto& sweep = std::get<SweepStudy>(draft.study.what);
    return {variationsField(draft, sweep.vary), measuresField(draft),
            linksField(draft, sweep.links),     carryField(sweep.carry),
            startsField(draft, sweep.starts),   fitField(sweep.fit),
            uncertaintyField(sweep.uncertainty)};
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
        .question = Text::tr("How does the motion depend on its start?"),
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
