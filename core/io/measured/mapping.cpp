#include "core/io/measured/mapping.hpp"

#include "core/io/measured/draft_measurement.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace measured {
namespace {

DraftChannel draftChannelOf(const MeasuredColumn& column, const Channel& target, const RowsByTime& moments,
                            Warnings& warnings) {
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
    if (!unit && !written.spelling.empty() && !written.isPixels()) {
        warn(warnings,
             about(Text::tr("the column %1 is in %2, which is not a known unit. It is taken as %3 in %4")));
    }
    DraftChannel drafted{target, column.heading, moments.valuesOf(column)};
    if (unit) {
        std::ranges::transform(drafted.values, drafted.values.begin(),
                               [&](double value) { return unit->inSi(value); });
    }
    return drafted;
}

InputError nothingMapped(const MeasuredTable& table, const Description& description) {
    constexpr std::size_t mostListed = 8;
    const std::vector<std::string> titles =
        transformed(std::span(table.columns).first(std::min(mostListed, table.columns.size())),
                    [](const MeasuredColumn& column) { return inQuotes(column.heading.title()); });
    std::vector<std::string> ids = idsOf(description.channels);
    ids.resize(std::min(mostListed, ids.size()));
    return InputError(Text::tr("no column stands for a channel. Say which of %1 is which of %2")
                          .arg(joined(titles, ", "), joined(ids, ", ")));
}

} // namespace

Range extentOf(std::span<const double> values) {
    Range extent;
    for (const double value : values) {
        extent.include(value);
    }
    return extent;
}

} // namespace measured

MappedTable mapTable(const MeasuredTable& table, const Run& run, const ColumnMap& map,
                     const Conventions& conventions, Warnings* warnings) {
    using namespace measured;
    const Description description = run.describe();
    const std::vector<Channel> targets = targetsOf(run);
    if (std::ranges::none_of(targets,
                             [&](const Channel& target) { return columnFor(map, target.id).has_value(); })) {
        throw nothingMapped(table, description);
    }
    Warnings unheard;
    DraftMeasurement draft{run, conventions, warnings ? *warnings : unheard};
    RowsByTime moments = rowsByTime(table, map, conventions.frameRate, draft.warnings);
    draft.applied.frameRate = needsFrameRate(table, map) ? conventions.frameRate : std::nullopt;
    for (const Channel& target : targets) {
        if (const auto column = columnFor(map, target.id)) {
            draft.channels.push_back(draftChannelOf(table.columns[*column], target, moments, draft.warnings));
        }
    }
    draft.times = std::move(moments.times);
    settleAngles(draft);
    settlePositions(draft);

    MappedTable mapped{
        {.name = table.name, .times = std::move(draft.times)}, draft.applied, draft.armLengths};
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
