#include "core/io/import/mapping.hpp"

#include "core/fit/measured_series.hpp"
#include "core/io/import/draft_measurement.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace measured {
namespace {

DraftChannel draftChannelOf(const MeasuredColumn& column, const Channel& target, std::vector<double> values,
                            MappedTable& result) {
    const ColumnUnit& written = column.heading.unit;
    const std::optional<ColumnUnit> unit =
        target.unit == Unit::None ? written : written.convertingTo(target.unit);
    const auto about = [&](const Text& text) {
        return text.arg(inQuotes(column.heading.title()), inQuotes(written.spelling), target.id,
                        symbolOf(target.unit));
    };
    if (written.si && !unit) {
        throw InputError(about(Text::tr("the column %1 is in %2, so it cannot be %3, which is in %4")));
    }
    if (!unit && !written.spelling.empty() && !written.isPixels() && !hasSense(target.unit)) {
        result.remark(
            about(Text::tr("the column %1 is in %2, which is not a known unit. It is taken as %3 in %4")));
    }
    DraftChannel drafted{target, column.heading, std::move(values)};
    if (unit) {
        std::ranges::transform(drafted.values, drafted.values.begin(),
                               [&](double value) { return unit->inSi(value); });
    }
    return drafted;
}

InputError nothingMapped(const MeasuredTable& table, const Description& description) {
    for (const MeasuredColumn& column : table.columns) {
        if (description.findChannel(column.heading.name) && extentOf(column.values).empty()) {
            return InputError(Text::tr("no row has both a time and a value"));
        }
    }
    constexpr std::size_t mostListed = 8;
    const std::vector<std::string> titles =
        transformed(std::span(table.columns).first(std::min(mostListed, table.columns.size())),
                    [](const MeasuredColumn& column) { return inQuotes(column.heading.title()); });
    std::vector<std::string> ids = idsOf(description.channels);
    ids.resize(std::min(mostListed, ids.size()));
    return InputError(Text::tr("no column stands for a channel. Say which of %1 is which of %2")
                          .arg(joined(titles, ", "), joined(ids, ", ")));
}

void draftChannels(const MeasuredTable& table, const ColumnMap& map, const RowsByTime& moments,
                   DraftMeasurement& draft) {
    const double least = draft.asked.confidence.value_or(usualConfidence);
    std::vector<bool> doubtful(moments.times.size());
    for (const Channel& target : targetsOf(draft.run)) {
        const auto column = columnFor(map, target.id);
        if (!column) {
            continue;
        }
        std::vector<double> values = moments.valuesOf(table.columns[*column].values);
        const bool isMark = std::ranges::any_of(draft.aids.markers, [&](const Marker& marker) {
            return marker.x == target.id || marker.y == target.id;
        });
        if (const auto confident = isMark ? confidentValues(table, *column, least) : std::nullopt) {
            const std::vector<double> all = std::exchange(values, moments.valuesOf(*confident));
            for (std::size_t i = 0; i < all.size(); ++i) {
                doubtful[i] = doubtful[i] || std::isnan(values[i]) != std::isnan(all[i]);
            }
            draft.result.conventions.confidence = least;
        }
        draft.channels.push_back(
            draftChannelOf(table.columns[*column], target, std::move(values), draft.result));
    }
    if (const auto count = std::ranges::count(doubtful, true); count > 0) {
        const Text remark =
            Text::tr("in %1 of %2 rows the tracker's confidence is below %3, and those marks are left out")
                .arg(count, doubtful.size(), least);
        if (std::ranges::all_of(draft.channels,
                                [](const DraftChannel& each) { return extentOf(each.values).empty(); })) {
            throw InputError(remark);
        }
        draft.result.remark(remark, "--confidence");
    }
}

/// Nothing swings or flies so slowly that rows whole seconds apart would trace it smoothly.
void doubtWholeSeconds(DraftMeasurement& draft, double step) {
    constexpr std::size_t fewestRows = 8;
    const auto isSmooth = [&](const DraftChannel& channel) {
        return noiseIn(draft.times, channel.values) < 0.01 * extentOf(channel.values).length();
    };
    if (step > 0 && (draft.aids.hangs || draft.aids.room) && draft.times.size() >= fewestRows &&
        std::ranges::any_of(draft.channels, isSmooth)) {
        using Reading = ImportDoubt::Reading;
        const auto lasts = [&](double inASecond) {
            return Text::tr("the record lasts %1")
                .arg(withUnit(roundedNumber((draft.times.back() - draft.times.front()) / inASecond, 4),
                              Unit::Second));
        };
        const Reading quick = step < 4      ? Reading{Text::tr("they count frames"), "--frame-rate N"}
                              : step < 1000 ? Reading{lasts(1e3), "--time-unit ms"}
                                            : Reading{lasts(1e6), "--time-unit us"};
        draft.result.doubts.push_back({ImportDoubt::About::TimeUnit,
                                       Text::tr("the times have no unit, and seem too slow for seconds"),
                                       {quick, {lasts(1), "--time-unit s"}}});
    }
}

} // namespace

double noiseIn(std::span<const double> times, std::span<const double> values) {
    constexpr std::size_t enough = 4000;
    std::vector<double> when, present;
    for (std::size_t i = 0; i < values.size() && present.size() < enough; ++i) {
        if (std::isfinite(values[i])) {
            when.push_back(times[i]);
            present.push_back(values[i]);
        }
    }
    return noiseOffCubics(when, present);
}

} // namespace measured

void MappedTable::remark(const Text& text, std::string flag) {
    remarks.push_back({text.str(), std::move(flag)});
    measurement.remarks.push_back(text.str());
}

MappedTable mapTable(const RecordedRun& recorded, const Run& model, const ColumnMap& map,
                     const Conventions& conventions) {
    using namespace measured;
    const MeasuredTable& table = *recorded.table;
    if (table.fault) {
        throw InputError(*table.fault);
    }
    const Description description = model.describe();
    if (std::ranges::none_of(targetsOf(model),
                             [&](const Channel& target) { return columnFor(map, target.id).has_value(); })) {
        throw nothingMapped(table, description);
    }
    MappedTable mapped;
    const MeasurementAids none;
    DraftMeasurement draft{model, model.system->measurementAids ? *model.system->measurementAids : none,
                           conventions, mapped};
    if (table.yGrowsUpwards && !conventions.downwards) {
        draft.asked.downwards = false;
    }
    RowsByTime moments = rowsByTime(recorded, map, draft);
    draftChannels(table, map, moments, draft);
    draft.times = std::move(moments.times);
    doubtWholeSeconds(draft, moments.bareStep);
    settleSpan(draft);
    settlePositions(draft);
    settleAngles(draft);

    mapped.measurement.times = std::move(draft.times);
    for (const Channel& channel : description.channels) {
        if (DraftChannel* drafted = draft.find(channel.id)) {
            std::ranges::replace_if(
                drafted->values, [](double value) { return std::isinf(value); }, missing);
            if (!extentOf(drafted->values).empty()) {
                mapped.measurement.channels.push_back({channel.id, std::move(drafted->values)});
            }
        }
    }
    if (mapped.measurement.channels.empty()) {
        throw InputError(Text::tr("a marker stands for an angle only where both its x and its y are given"));
    }
    return mapped;
}

} // namespace chaoslab
