#include "core/studies/study_choices.hpp"

#include "core/model/study_aids.hpp"
#include "core/run/settings.hpp"
#include "core/studies/section/section.hpp"
#include "core/studies/spectrum/spectrum.hpp"
#include "core/studies/study_job.hpp"

namespace chaoslab {
namespace {

/// A modest study of any system, from its description alone.
Study plainStudy(const System& system, const Values& values, StudyKind kind) {
    const Description description = system.describe(values);
    const std::size_t first = description.stateChannels().at(0);
    const std::string& channel = description.channels[first].id;
    switch (kind) {
    case StudyKind::Sweep: {
        const Key& key = spreadKeyOf(description, values);
        return {SweepStudy{{{key.id, key.slider.low, key.slider.high, 200}}, {MeasureKind::Max, channel}}};
    }
    case StudyKind::Lyapunov:
        return {LyapunovStudy{}, 20, 500};
    case StudyKind::Section:
        return {SectionStudy{.channel = channel,
                             .value = values.find(channel).value_or(0),
                             .columns = defaultSectionColumns(system, description, first)},
                0, 1000};
    case StudyKind::Spectrum:
        return {SpectrumStudy{channel}, 0, 200};
    case StudyKind::ReturnMap:
        break;
    }
    return {ReturnMapStudy{channel}, 0, 1000};
}

/// The part of `shown` that the key accepts.
Variation variationOver(const Key& key, Range shown, int count) {
    Range range{std::max(shown.low, key.limits.low), std::min(shown.high, key.limits.high)};
    if (key.kind != KeyKind::Real) {
        range = {std::ceil(range.low), std::floor(range.high)};
        count = static_cast<int>(std::clamp(range.length() + 1, 0.0, 1e9));
    } else if (!key.limits.contains(range.low)) {
        range.low += range.length() / count;
    }
    return {key.id, range.low, range.high, count};
}

Text sweepTitle(const SweepStudy& sweep, const auto& channelSymbol, const auto& keySymbol) {
    const Measure& measure = sweep.measure;
    std::vector<std::string> keys;
    keys.reserve(sweep.vary.size());
    for (const Variation& variation : sweep.vary) {
        keys.push_back(keySymbol(variation.key));
    }
    const Text what =
        measure.channel.empty() ? nameOf(measure.kind)
        : measure.kind == MeasureKind::Strobe
            ? Text::tr("Strobed %1").arg(channelSymbol(measure.channel))
            : Text::tr("%1 of %2").arg(nameOf(measure.kind)).arg(channelSymbol(measure.channel));
    return Text::tr("%1 against %2").arg(what).arg(joined(keys, ", "));
}

} // namespace

Text nameOf(StudyKind kind) {
    switch (kind) {
    case StudyKind::Sweep:
        return Text::tr("Sweep");
    case StudyKind::Lyapunov:
        return Text::tr("Lyapunov exponents");
    case StudyKind::Section:
        return Text::tr("Poincaré section");
    case StudyKind::Spectrum:
        return Text::tr("Power spectrum");
    case StudyKind::ReturnMap:
        break;
    }
    return Text::tr("Return map");
}

std::optional<Text> whyNot(const System& system, const Values& values, StudyKind kind) {
    if (kind == StudyKind::Lyapunov) {
        return whyNot(system, values, MeasureKind::Lyapunov);
    }
    if (kind == StudyKind::Section && system.methods.empty()) {
        return Text::tr("%1 jumps from tick to tick, so it never lands on a plane. Try a return map.")
            .arg(system.name);
    }
    return std::nullopt;
}

std::optional<Text> energySurfaceError(const System& system, const Values& values) {
    if (!system.studyAids || !system.studyAids->energySurface) {
        return Text::tr(
                   "%1 has no family of orbits at one energy: that takes a smooth motion with two degrees "
                   "of freedom and no losses.")
            .arg(system.name);
    }
    return system.studyAids->energySurface->whyNot(values);
}

std::vector<ReadyStudy> readyStudies(const System& system, const Values& values) {
    const Values complete = completedValues(system, values, {});
    std::vector<ReadyStudy> studies;
    const auto offer = [&](ReadyStudy ready) {
        ready.study.values = complete;
        if (ready.study.kind() == StudyKind::Spectrum) {
            ready.study.duration = std::min(ready.study.duration, longestSpectrum(system.describe(complete)));
        }
        try {
            checkStudy(system, ready.study);
        } catch (const InputError&) {
            return; // it does not suit these values
        }
        studies.push_back(std::move(ready));
    };
    if (system.studyAids && system.studyAids->ready) {
        std::ranges::for_each(system.studyAids->ready(complete), offer);
    }
    using enum StudyKind;
    for (const StudyKind kind : {Sweep, Lyapunov, Section, Spectrum, ReturnMap}) {
        if (std::ranges::none_of(studies,
                                 [&](const ReadyStudy& ready) { return ready.study.kind() == kind; })) {
            offer({nameOf(kind).str(), plainStudy(system, complete, kind)});
        }
    }
    return studies;
}

StudyTimes standardSweepTimes(const System& /*system*/, const Measure& measure) {
    // Regular motion has an exponent of about 3 / duration, and must not pass for chaos.
    return {0, measure.kind == MeasureKind::Lyapunov ? 600.0 : 20.0};
}

std::string titleOf(const System& system, const Study& study) {
    const Description description = system.describe(study.values);
    const auto channelSymbol = [&](const std::string& id) {
        const auto channel = description.findChannel(lowerCase(id));
        return channel ? description.channels[*channel].symbol : id;
    };
    const auto keySymbol = [&](const std::string& id) {
        const Key* key = description.findKey(lowerCase(id));
        return !key ? id : key->symbol.empty() ? key->label.str() : key->symbol;
    };
    if (const auto* sweep = std::get_if<SweepStudy>(&study.what)) {
        return sweepTitle(*sweep, channelSymbol, keySymbol).str();
    }
    if (const auto* section = std::get_if<SectionStudy>(&study.what)) {
        const auto shown = [&](const std::string& id, double value) {
            const auto channel = description.findChannel(lowerCase(id));
            const Unit unit = channel && value != 0 ? description.channels[*channel].unit : Unit::None;
            return channelSymbol(id) + " = " + withUnit(roundedNumber(value, 4), unit);
        };
        const std::string energy = section->energy ? ", " + shown("energy", *section->energy) : "";
        return Text::tr("Section at %1").arg(shown(section->channel, section->value) + energy).str();
    }
    if (const auto* spectrum = std::get_if<SpectrumStudy>(&study.what)) {
        return Text::tr("Spectrum of %1").arg(channelSymbol(spectrum->channel)).str();
    }
    if (const auto* map = std::get_if<ReturnMapStudy>(&study.what)) {
        return Text::tr("Return map of %1").arg(channelSymbol(map->channel)).str();
    }
    return nameOf(study.kind()).str();
}

std::optional<Study> zoomedStudy(const System& system, const Study& study, Range x, Range y) {
    Study zoomed = study;
    auto* sweep = std::get_if<SweepStudy>(&zoomed.what);
    if (!sweep) {
        return std::nullopt;
    }
    try {
        const Description description = system.describe(study.values);
        for (Variation& variation : sweep->vary) {
            const Range shown = &variation == sweep->vary.data() ? x : y;
            variation = variationOver(description.key(variation.key), shown, variation.count);
            if (!(variation.from < variation.to)) {
                return std::nullopt;
            }
        }
        checkStudy(system, zoomed);
    } catch (const InputError&) {
        return std::nullopt;
    }
    return zoomed == study ? std::nullopt : std::optional(zoomed);
}

} // namespace chaoslab
