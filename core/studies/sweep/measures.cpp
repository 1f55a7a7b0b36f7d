#include "core/studies/sweep/measures.hpp"

#include "core/model/study_aids.hpp"
#include "core/solvers/kernels/kernels.hpp"
#include "core/studies/sweep/regime.hpp"
#include "core/text/suggestion.hpp"

namespace chaoslab {

std::vector<Choice> measureChoices() {
    using enum MeasureKind;
    return {choiceOf(FlipTime, "flip-time", Text::tr("Time to flip")),
            choiceOf(Lyapunov, "lyapunov", Text::tr("Largest Lyapunov exponent")),
            choiceOf(Reversals, "reversals", Text::tr("Reversals")),
            choiceOf(Period, "period", Text::tr("Period")),
            choiceOf(Max, "max", Text::tr("Maximum")),
            choiceOf(Mean, "mean", Text::tr("Mean")),
            choiceOf(Final, "final", Text::tr("Final value")),
            choiceOf(Peaks, "peaks", Text::tr("Peaks")),
            choiceOf(Strobe, "strobe", Text::tr("Once a drive period")),
            choiceOf(Min, "min", Text::tr("Minimum")),
            choiceOf(Amplitude, "amplitude", Text::tr("Amplitude")),
            choiceOf(Error, "error", Text::tr("Error")),
            choiceOf(Regime, "regime", Text::tr("Regime")),
            choiceOf(Attractor, "attractor", Text::tr("Attractor")),
            choiceOf(ChaoticFraction, "chaotic-fraction", Text::tr("Chaotic fraction")),
            choiceOf(PartingTime, "parting-time", Text::tr("Parting time"))};
}

Text nameOf(MeasureKind kind) {
    return measureChoices().at(static_cast<std::size_t>(kind)).label;
}

std::optional<Text> whyNot(const System& system, MeasureKind kind) {
    const StudyAids& aids = *system.studyAids;
    if (kind == MeasureKind::FlipTime && (!aids.kernels || aids.kernels->flipAngles.empty())) {
        return Text::tr("%1 has no arm that could flip over the top.").arg(system.name);
    }
    if (kind == MeasureKind::Reversals && aids.reversing.empty()) {
        return Text::tr("%1 has no one direction of turning that could reverse.").arg(system.name);
    }
    if (kind == MeasureKind::Strobe && !aids.drivePeriod) {
        return Text::tr("%1 has no periodic drive to time a strobe by.").arg(system.name);
    }
    if (kind == MeasureKind::Error && system.methods.empty()) {
        return Text::tr("%1 moves in ticks, so it has no solver that could make an error.").arg(system.name);
    }
    return std::nullopt;
}

Measure parseMeasure(const Description& description, std::string_view text) {
    const std::size_t colon = text.find(':');
    const std::string id = lowerCase(trimmed(text.substr(0, colon)));
    const std::string_view channel = colon == std::string_view::npos ? "" : trimmed(text.substr(colon + 1));
    const std::vector<std::string> ids = idsOf(measureChoices());
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end()) {
        throw unknownName(Text::tr("unknown measure %1"), id, ids);
    }
    const auto kind = static_cast<MeasureKind>(found - ids.begin());
    if (!needsChannel(kind)) {
        if (!channel.empty()) {
            throw InputError(Text::tr("the measure %1 takes no channel").arg(id));
        }
        return {kind};
    }
    if (channel.empty()) {
        throw InputError(
            Text::tr("the measure %1 needs a channel, as in %1:%2").arg(id, description.channels.front().id));
    }
    return {kind, description.channels[description.channel(channel)].id};
}

std::string measureText(const Measure& measure) {
    const std::string id = measureChoices().at(static_cast<std::size_t>(measure.kind)).id;
    return needsChannel(measure.kind) ? id + ':' + measure.channel : id;
}

StudyTimes standardSweepTimes(const Description& description, const Measure& measure) {
    if (isVerdict(measure.kind) || measure.kind == MeasureKind::ChaoticFraction) {
        // Some hundreds of swings, however long one takes.
        const double duration = roundedToDigits(1e5 * description.sampleInterval, 1);
        return description.stepwise ? StudyTimes{1000, 4000} : StudyTimes{duration / 5, duration};
    }
    // Regular motion has an exponent of about 3 / duration, and must not pass for chaos. Twins in weak chaos
    // need as long to part. An error must be taken before chaos has magnified it.
    const bool slow = measure.kind == MeasureKind::Lyapunov || measure.kind == MeasureKind::PartingTime;
    const double duration = slow ? 600.0 : measure.kind == MeasureKind::Error ? 0.4 : 20.0;
    // A map is often started on its hump, where the slope is 0 and the exponent would be minus infinity.
    if (description.stepwise && measure.kind == MeasureKind::Lyapunov) {
        return {400, duration};
    }
    // Twenty steps of a map would show little but its start.
    return description.stepwise && (findsPoints(measure.kind) || measure.kind == MeasureKind::Period)
               ? StudyTimes{400, 200}
               : StudyTimes{0, roundedToDigits(duration * description.timeScale, 3)};
}

StudyAxis axisOf(const Description& description, const Measure& measure) {
    const Text name = nameOf(measure.kind);
    if (measure.kind == MeasureKind::Regime) {
        return {.name = name.str(), .categories = regimeCategories()};
    }
    if (!needsChannel(measure.kind)) {
        const bool isTime = measure.kind == MeasureKind::FlipTime || measure.kind == MeasureKind::PartingTime;
        return {name.str(), isTime                                  ? description.timeUnit
                            : measure.kind == MeasureKind::Lyapunov ? rateUnit(description.timeUnit)
                                                                    : Unit::None};
    }
    const Channel& channel = description.channels[description.channel(measure.channel)];
    const Text whole = measure.kind != MeasureKind::Strobe ? Text::tr("%1 of %2").arg(name)
                       : description.stepwise              ? Text::tr("Values of %1")
                                                           : Text::tr("%1, once a drive period");
    return {whole.arg(channel.symbol.empty() ? channel.label.str() : channel.symbol).str(),
            measure.kind == MeasureKind::Period ? description.timeUnit : channel.unit,
            {},
            measure.kind == MeasureKind::Error};
}

Text absenceOf(MeasureKind kind) {
    return kind == MeasureKind::FlipTime      ? Text::tr("no flip")
           : kind == MeasureKind::Period      ? Text::tr("no period")
           : kind == MeasureKind::PartingTime ? Text::tr("no parting")
                                              : Text::tr("no value");
}

Range withMargin(Range values) {
    if (values.empty()) {
        return {0, 1};
    }
    const double size = std::abs(values.middle());
    const double margin = 0.04 * (values.length() > 1e-9 * size ? values.length() : size > 0 ? size : 1);
    return {values.low - margin, values.high + margin};
}

Text warningOf(CellRemark remark) {
    switch (remark) {
    case CellRemark::Diverged:
        return Text::tr("%1 of %2 cells diverged, and are empty. Try a smaller dt, another method or less "
                        "extreme values.");
    case CellRemark::CutShort:
        return Text::tr("%1 of %2 cells keep only their first %3 points. Try fewer cells.");
    case CellRemark::NoFlip:
        return Text::tr("%1 of %2 cells are empty, because nothing flips in this time.");
    case CellRemark::Saturated:
        return Text::tr(
            "%1 of %2 cells have left the true motion, so their error no longer tells the method's "
            "accuracy. Try a shorter duration or smaller steps.");
    case CellRemark::WithinRounding:
        return Text::tr("%1 of %2 cells have an error so small that it may be only rounding, or that of the "
                        "reference run.");
    case CellRemark::NoWholeStep:
        return Text::tr(
            "%1 of %2 cells have a dt that is longer than the run, and so take one shorter step.");
    case CellRemark::NeverParts:
        return Text::tr("%1 of %2 cells are empty, because the twin does not part in this time.");
    case CellRemark::StartsApart:
        return Text::tr(
            "%1 of %2 cells hold 0, because the twin is visibly apart from the start. Try a smaller "
            "spread.");
    case CellRemark::Merged:
        return Text::tr("%1 of %2 cells are empty, because nearby runs become one and the same: the exponent "
                        "is minus infinity.");
    case CellRemark::ChaosEnded:
        return Text::tr("%1 of %2 cells are chaotic only for a while. They hold the exponent of the rest or "
                        "the regular motion that follows.");
    case CellRemark::Undecided:
        return Text::tr("%1 of %2 cells have an exponent that even regular motion gives in so short a time. "
                        "A longer duration tells it from chaos.");
    case CellRemark::Unsettled:
        return Text::tr("%1 of %2 cells have not settled in this time. Try a longer duration.");
    case CellRemark::Lossless:
        return Text::tr("%1 of %2 cells are empty, because a system without losses has no attractors. Try "
                        "the measure regime.");
    case CellRemark::UnstableRest:
        return Text::tr(
            "%1 of %2 cells are empty, because they stay balanced on an unstable rest, which is no "
            "attractor.");
    case CellRemark::AtRest:
        return Text::tr("%1 of %2 cells have no period, because the channel is at rest.");
    case CellRemark::TooFewSwings:
        return Text::tr(
            "%1 of %2 cells have no period, because they do not swing three times. Try a longer duration.");
    case CellRemark::NoRepeat:
        return Text::tr("%1 of %2 cells have no period, because the motion does not repeat: it is chaotic, "
                        "quasi-periodic, dying away or not yet settled.");
    case CellRemark::Creeping:
        return Text::tr("%1 of %2 cells creep without a peak, and show their last value. A longer transient "
                        "lets them settle.");
    case CellRemark::Winding:
        return Text::tr(
            "%1 of %2 cells have no peak, because the angle keeps turning one way. Try its rate.");
    case CellRemark::NoFlash:
        return Text::tr("%1 of %2 cells have no point, because no drive period ends in this time. Try a "
                        "longer duration.");
    case CellRemark::Undefined:
    case CellRemark::None:
        break;
    }
    return Text::tr("%1 of %2 cells are empty, because the channel does not exist with their values.");
}

} // namespace chaoslab
