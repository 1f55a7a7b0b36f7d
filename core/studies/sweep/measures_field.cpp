#include "core/studies/sweep/measures_field.hpp"

#include "core/studies/common_fields.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/sweep/measures.hpp"
#include "core/studies/varying_fields.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

SweepStudy& sweepIn(StudyDraft draft) {
    return std::get<SweepStudy>(draft.study.what);
}

void setMeasures(SweepStudy& sweep, const std::vector<Measure>& measures) {
    sweep.measure = measures.front();
    sweep.moreMeasures.assign(measures.begin() + 1, measures.end());
}

StudyTimes longestStandardTimes(const Description& description, const std::vector<Measure>& measures) {
    StudyTimes longest{0, 0};
    for (const Measure& measure : measures) {
        const StudyTimes times = standardSweepTimes(description, measure);
        longest = {std::max(longest.transient, times.transient), std::max(longest.duration, times.duration)};
    }
    return longest;
}

/// A time that the program chose for the `old` measures gives way to the one that suits the study's.
void adoptTimesOfMeasures(StudyDraft draft, const std::vector<Measure>& old) {
    Study& study = draft.study;
    const StudyTimes was = longestStandardTimes(draft.description, old),
                     now = longestStandardTimes(draft.description, measuresOf(sweepIn(draft)));
    if (was.transient == now.transient && was.duration == now.duration) {
        return;
    }
    std::vector<StudyTimes> offered{was};
    for (const ReadyStudy& ready : readyStudies(draft.system, study.values)) {
        if (const auto* sweep = std::get_if<SweepStudy>(&ready.study.what);
            sweep && measuresOf(*sweep) == old) {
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

bool suitsSystem(StudyDraft draft, MeasureKind kind) {
    return !whyNot(draft.system, kind) && (kind != MeasureKind::ChaoticFraction || canVaryEnergy(draft));
}

/// Two measures mean something only against a particular key.
void varyWhatMeasureNeeds(StudyDraft draft, MeasureKind kind) {
    Study& study = draft.study;
    SweepStudy& sweep = sweepIn(draft);
    const auto varyOnly = [&](const Variation& variation) {
        sweep = {{variation}, sweep.measure, sweep.moreMeasures};
        study.each = study.each.key == variation.key ? EachValue() : study.each;
    };
    if (kind == MeasureKind::ChaoticFraction && !isVaried(study, "energy")) {
        varyOnly(usualVariation(draft, "energy", 12));
    } else if (kind == MeasureKind::Error && !isVaried(study, "dt") && !isVaried(study, "tolerance")) {
        const double longest = draft.description.key("dt").slider.high / 10;
        varyOnly({"dt", longest / 10, longest, 9, true});
        study.dt = study.tolerance = std::nullopt;
        study.method = study.method > lastFixedStepMethod ? std::nullopt : study.method;
    }
}

/// The measure at `index` becomes this kind, or goes if there is none. One past the last is a new one.
void chooseMeasure(StudyDraft draft, std::size_t index, std::optional<MeasureKind> kind) {
    const std::vector<Measure> old = measuresOf(sweepIn(draft));
    std::vector<Measure> measures = old;
    measures.resize(std::max(old.size(), index + 1), old.back());
    if (kind) {
        const std::string& had = measures[index].channel;
        measures[index] = {*kind, !needsChannel(*kind) ? ""
                                  : had.empty()        ? draft.description.channels.front().id
                                                       : had};
        varyWhatMeasureNeeds(draft, *kind);
    } else {
        measures.erase(measures.begin() + static_cast<std::ptrdiff_t>(index));
    }
    setMeasures(sweepIn(draft), measures);
    adoptTimesOfMeasures(draft, old);
}

/// The form's choice of a measure, among those that make sense for the system. Any but the first may be none.
StudySetting measureKindControl(StudyDraft draft, std::size_t index, const Measure* present) {
    const std::vector<Choice> choices = measureChoices();
    const auto choose = [=](const std::string& id) {
        const auto chosen = std::ranges::find(choices, id, &Choice::id);
        chooseMeasure(draft, index,
                      chosen == choices.end() ? std::nullopt
                                              : std::optional(static_cast<MeasureKind>(chosen->value)));
    };
    const auto options = [=] {
        WordValue::Options kinds;
        if (index > 0) {
            kinds.emplace_back("", Text::tr("Nothing else").str());
        }
        for (const Choice& choice : choices) {
            if (suitsSystem(draft, static_cast<MeasureKind>(choice.value))) {
                kinds.emplace_back(choice.id, choice.label.str());
            }
        }
        return kinds;
    };
    return {.value = WordValue{present ? choices.at(static_cast<std::size_t>(present->kind)).id : "", choose,
                               options},
            .label = index > 0 ? Text::tr("And measure") : Text::tr("Measure"),
            .control = "measure" + (index > 0 ? std::to_string(index + 1) : ""),
            .behindMore = index > 0};
}

std::vector<Measure> parseMeasures(const Description& description, std::string_view text) {
    std::vector<Measure> measures;
    for (std::size_t from = 0, to = 0; from <= text.size(); from = to + 1) {
        to = std::min(text.find(',', from), text.size());
        measures.push_back(parseMeasure(description, text.substr(from, to - from)));
    }
    return measures;
}

/// The shell's completion reads this list.
Text measuresHelp() {
    std::vector<std::string> plain, ofChannel;
    for (const Choice& choice : measureChoices()) {
        (needsChannel(static_cast<MeasureKind>(choice.value)) ? ofChannel : plain).push_back(choice.id);
    }
    return Text::tr("%1, or with :CHANNEL %2").arg(joined(plain, ", "), joined(ofChannel, ", "));
}

} // namespace

StudyField measuresField(StudyDraft draft) {
    SweepStudy& sweep = sweepIn(draft);
    const auto read = [draft, &sweep](const std::string& text) {
        setMeasures(sweep, parseMeasures(draft.description, text));
    };
    StudySettings settings{
        {"measure", WordValue{joined(transformed(measuresOf(sweep), measureText), ","), read}}};
    for (std::size_t index = 0; index <= sweep.moreMeasures.size(); ++index) {
        Measure& measure = index == 0 ? sweep.measure : sweep.moreMeasures[index - 1];
        settings.push_back(measureKindControl(draft, index, &measure));
        settings.push_back({.value = channelValue(draft, measure.channel),
                            .label = measure.channel.empty() ? Text() : Text::tr("Of"),
                            .control = "channel" + (index > 0 ? std::to_string(index + 1) : ""),
                            .beside = true,
                            .behindMore = index > 0});
    }
    settings.push_back(measureKindControl(draft, sweep.moreMeasures.size() + 1, nullptr));
    const auto adoptTimes = [draft, &sweep](const FlagReading& flags) {
        if (flags.modelIsSaved) {
            adoptTimesOfMeasures(draft, measuresOf(std::get<SweepStudy>(flags.model.what)));
        } else {
            const StudyTimes times = longestStandardTimes(draft.description, measuresOf(sweep));
            draft.study.transient = times.transient;
            draft.study.duration = times.duration;
        }
    };
    return {.id = "measure",
            .syntax = "M[,M...]",
            .help = measuresHelp(),
            .settings = settings,
            .need = Need::Always,
            .afterFlag = adoptTimes};
}

} // namespace chaoslab
