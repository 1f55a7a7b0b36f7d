#include "core/studies/series/series_settings.hpp"

#include "core/model/study_aids.hpp"
#include "core/studies/common_fields.hpp"
#include "core/studies/series/series_job.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/watched_channel.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

/// The study turns to the whole of `data`, or with none to the model.
void turnTo(StudyDraft draft, const Shared<Measurement>& data, std::string& channel) {
    Study& study = draft.study;
    study.data = data;
    if (!data) {
        const std::vector<ReadyStudy> ready = readyStudies(draft.system, study.values);
        const auto same =
            std::ranges::find(ready, study.kind(), [](const auto& each) { return each.study.kind(); });
        if (same != ready.end()) {
            study.transient = same->study.transient;
            study.duration = same->study.duration;
        }
        return;
    }
    study = studyOfMeasurement(study, data);
    if (!data->find(channel)) {
        channel = data->channels.front().id;
    }
}

/// The form's choice among the model, the document's measurement, and another that the study has kept.
StudySetting sourceControl(StudyDraft draft, std::string& channel) {
    const Shared<Measurement> own = draft.study.data,
                              offered = draft.measurement ? *draft.measurement : Shared<Measurement>();
    const bool keepsAnother = own && own != offered;
    const auto choose = [draft, own, offered, &channel](const std::string& word) {
        turnTo(draft,
               word == "kept"          ? own
               : word == "measurement" ? offered
                                       : Shared<Measurement>(),
               channel);
    };
    const auto options = [=] {
        WordValue::Options sources{{"model", Text::tr("The model").str()}};
        if (offered) {
            sources.emplace_back("measurement", Text::tr("The measurement %1").arg(offered->name).str());
        }
        if (keepsAnother) {
            sources.emplace_back("kept", Text::tr("The earlier measurement %1").arg(own->name).str());
        }
        return sources;
    };
    return {"",
            WordValue{keepsAnother ? "kept"
                      : own        ? "measurement"
                                   : "model",
                      choose, options},
            own || offered ? Text::tr("Of") : Text(), "source"};
}

void checkMeasuredRows(const Study& study, const std::string& id, std::size_t fewest) {
    const Measurement& measurement = *study.data;
    const MeasuredChannel* channel = measurement.find(id);
    if (!channel) {
        throw InputError(Text::tr("the measurement %1 does not hold %2, only %3")
                             .arg(inQuotes(measurement.name), id, joined(idsOf(measurement.channels), ", ")));
    }
    const Range time = measuredTime(study);
    std::size_t rows = 0;
    for (std::size_t row = 0; row < measurement.times.size() && rows < fewest; ++row) {
        rows += time.contains(measurement.times[row]) && std::isfinite(channel->values[row]) ? 1 : 0;
    }
    if (rows < fewest) {
        throw InputError(Text::tr("this study needs at least %1 measured values of %2, but there are %3 from "
                                  "t = %4 to %5")
                             .arg(std::to_string(fewest), id, std::to_string(rows),
                                  roundedNumber(time.low, 6), roundedNumber(time.high, 6)));
    }
}

} // namespace

Range studiedTime(const Study& study) {
    return {study.transient, study.transient + study.duration};
}

Range measuredTime(const Study& study) {
    constexpr double rounding = 1e-12;
    const Range time = studiedTime(study);
    return {time.low * (1 - rounding), time.high * (1 + rounding)};
}

Study studyOfMeasurement(const Study& study, const Shared<Measurement>& measurement) {
    // A single row lasts no time, and is better refused for being too few.
    const double duration = measurement->duration() > 0 ? measurement->duration() : 1;
    return {.what = study.what, .duration = duration, .values = study.values, .data = measurement};
}

StudyField seriesField(StudyDraft draft, std::string& channel, const Text& label) {
    WordValue channels = channelValue(draft, channel);
    if (const Shared<Measurement> data = draft.study.data) {
        channels.isChannel = false; // a formula is not measured
        channels.options = [data, all = channels.options] {
            WordValue::Options measured = all();
            std::erase_if(measured, [&](const auto& option) { return !data->find(option.first); });
            return measured;
        };
    }
    const auto suitMeasurement = [draft, &channel](const FlagReading& reading) {
        const Shared<Measurement>& data = draft.study.data;
        if (data && !reading.given("channel") && !data->find(channel)) {
            channel = data->channels.front().id;
        }
    };
    return {.id = "channel",
            .syntax = "A",
            .help = Text::tr("The channel to study"),
            .settings = {sourceControl(draft, channel), {"channel", channels, label}},
            .need = Need::InFile,
            .afterFlag = suitMeasurement};
}

Text seriesTitle(const Text& title, const Description& description, const Study& study,
                 const std::string& channel) {
    const Text plain = title.arg(symbolOfChannel(description, channel));
    return study.data ? Text::tr("%1, measured: %2").arg(plain, study.data->name) : plain;
}

void checkSeries(const System& system, const Study& study, const std::string& channel,
                 std::size_t fewestRows) {
    const Values values = solverValues(system, study);
    const Description description = system.describe(values);
    if (!study.data) {
        watchedChannel(system, values, channel);
        checkLength(description, study, 1);
        return;
    }
    checkMeasuredRows(study, description.channels[description.channel(channel)].id, fewestRows);
}

double longestSeries(const Description& description) {
    return std::floor(mostSeriesSamples * description.sampleInterval / description.timeScale) *
           description.timeScale;
}

void checkSeriesLength(const System& system, const Study& study) {
    const Description description = system.describe(study.values);
    if (const double longest = longestSeries(description); !study.data && study.duration > longest) {
        throw InputError(Text::tr("the duration is above this study's limit of %1")
                             .arg(withUnit(roundedNumber(longest, 9), description.timeUnit)));
    }
}

/// A ready spectrum has such a channel and such a transient, and a ready return map such a duration.
LongSeries longSeriesOf(const System& system, const Description& description, const Values& values) {
    LongSeries series{firstStateChannel(description), 0, 1000 * description.timeScale};
    if (!system.studyAids->ready) {
        return series;
    }
    for (const ReadyStudy& ready : system.studyAids->ready(values)) {
        if (const auto* spectrum = std::get_if<SpectrumStudy>(&ready.study.what)) {
            series.channel = spectrum->channel;
            series.transient = ready.study.transient;
        } else if (std::holds_alternative<ReturnMapStudy>(ready.study.what)) {
            series.duration = ready.study.duration;
        }
    }
    return series;
}

} // namespace chaoslab
