#include "core/io/measured/draft_measurement.hpp"

namespace chaoslab::measured {
namespace {

std::vector<std::uint32_t> usableRows(const MeasuredTable& table, const ColumnMap& map, Warnings& warnings) {
    const auto time = columnFor(map, timeId);
    const auto copy = columnFor(map, copyId);
    std::vector<const MeasuredColumn*> mapped;
    for (std::size_t i = 0; i < map.size(); ++i) {
        if (!map[i].empty() && i != time && i != copy) {
            mapped.push_back(&table.columns[i]);
        }
    }
    std::vector<std::uint32_t> rows;
    std::uint32_t firstTimeless = 0;
    bool otherCopies = false;
    for (std::uint32_t row = 0; row < table.rowCount(); ++row) {
        if (std::ranges::all_of(
                mapped, [&](const MeasuredColumn* column) { return std::isnan(column->values[row]); })) {
            continue;
        }
        if (copy && table.columns[*copy].values[row] != table.columns[*copy].values.front()) {
            otherCopies = true;
        } else if (time && std::isnan(table.columns[*time].values[row])) {
            firstTimeless = firstTimeless == 0 ? table.lines[row] : firstTimeless;
        } else {
            rows.push_back(row);
        }
    }
    if (otherCopies) {
        warn(warnings, Text::tr("the table has several copies, and only the first is taken"));
    }
    if (firstTimeless != 0) {
        warn(warnings, Text::tr("rows without a time are left out, the first at line %1").arg(firstTimeless));
    }
    if (rows.empty()) {
        throw InputError(Text::tr("no row has both a time and a value"));
    }
    return rows;
}

ColumnUnit unitOfTime(const MeasuredTable& table, const ColumnMap& map, std::optional<double> frameRate) {
    if (needsFrameRate(table, map)) {
        if (!(frameRate > 0)) {
            throw InputError(Text::tr("no column holds the time. Say which does, or give the frame rate"));
        }
        return {.over = *frameRate};
    }
    const Heading& heading = table.columns[*columnFor(map, timeId)].heading;
    if (!heading.unit.spelling.empty() && heading.unit.si != Unit::Second) {
        throw InputError(Text::tr("the column %1 cannot be the time: it is in %2")
                             .arg(inQuotes(heading.title()), inQuotes(heading.unit.spelling)));
    }
    return heading.unit.spelling.empty() && plainName(heading.name) == "millis" ? ColumnUnit::spelt("ms")
                                                                                : heading.unit;
}

} // namespace

std::vector<double> RowsByTime::valuesOf(const MeasuredColumn& column) const {
    std::vector<double> values(times.size(), missing);
    for (const auto [row, moment] : entries) {
        values[moment] = std::isnan(values[moment]) ? column.values[row] : values[moment];
    }
    return values;
}

RowsByTime rowsByTime(const MeasuredTable& table, const ColumnMap& map, std::optional<double> frameRate,
                      Warnings& warnings) {
    const ColumnUnit unit = unitOfTime(table, map, frameRate);
    const auto column = columnFor(map, timeId);
    const auto written = [&](std::uint32_t row) { return column ? table.columns[*column].values[row] : row; };
    std::vector<std::uint32_t> rows = usableRows(table, map, warnings);
    if (written(rows.front()) > written(rows.back()) &&
        std::ranges::is_sorted(rows, std::greater(), written)) {
        std::ranges::reverse(rows); // the newest first
    }

    RowsByTime moments;
    moments.entries.reserve(rows.size());
    std::uint32_t firstRepeat = 0;
    for (const std::uint32_t row : rows) {
        const double time = unit.inSi(written(row) - written(rows.front()));
        if (!moments.times.empty() && time < moments.times.back()) {
            throw InputError(
                Text::tr(
                    "line %1: the time goes back from %2 to %3. Keep one run in a file, in order of time")
                    .arg(table.lines[row], written(moments.entries.back().row), written(row)));
        }
        if (!(time <= longestRun)) {
            throw InputError(Text::tr("line %1: the time is more than %2 s after the first")
                                 .arg(table.lines[row], longestRun));
        }
        if (moments.times.empty() || time > moments.times.back()) {
            moments.times.push_back(time);
        } else if (firstRepeat == 0) {
            firstRepeat = table.lines[row];
        }
        moments.entries.push_back({row, static_cast<std::uint32_t>(moments.times.size() - 1)});
    }
    if (firstRepeat != 0) {
        warn(warnings,
             Text::tr("line %1 repeats a time. Of such rows, the first value is taken").arg(firstRepeat));
    }
    return moments;
}

} // namespace chaoslab::measured
