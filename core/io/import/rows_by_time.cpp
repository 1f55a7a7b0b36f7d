#include "core/io/import/draft_measurement.hpp"
#include "core/text/lists.hpp"

#include <numeric>

namespace chaoslab::measured {
namespace {

/// The times of a run's rows as they are written, and what makes seconds of them.
struct WrittenTimes {
    std::vector<double> values;
    ColumnUnit unit;
    double ticksInASecond = 0; ///< to which they are rounded, where their digits end before a double's

    [[nodiscard]] double seconds(double span) const {
        return ticksInASecond > 0 ? std::round(unit.inSi(span) * ticksInASecond) / ticksInASecond
                                  : unit.inSi(span);
    }
};

/// Where many rows of a moving thing share a time, the times were rounded. If an even spacing rounds to them,
/// it takes their place.
void undoRounding(WrittenTimes& times, std::span<const double> motion, MappedTable& result) {
    std::vector<double>& values = times.values;
    const auto count = double(values.size());
    double shared = 0, oneRow = 0, twoRows = 0;
    double mean = 0, moment = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        mean += (values[i] - values[0]) / count;
        moment += (double(i) - (count - 1) / 2) * (values[i] - values[0]);
        if (i >= 2 && std::isfinite(motion[i] + motion[i - 1] + motion[i - 2])) {
            shared += values[i] == values[i - 1] && motion[i] != motion[i - 1] ? 1 : 0;
            oneRow += std::abs(motion[i] - motion[i - 1]);
            twoRows += std::abs(motion[i] - motion[i - 2]);
        }
    }
    if (!(count >= 10 && shared > 0.1 * count &&
          oneRow < 0.8 * twoRows)) { // two markers in turn would zigzag
        return;
    }
    const double step = 12 * moment / (count * (count * count - 1));
    const auto evenAt = [&](std::size_t i) {
        return values[0] + mean + step * (double(i) - (count - 1) / 2);
    };
    const double rounding = usualStep(std::span(values).last(values.size() / 3));
    std::vector<double> even(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (even[i] = evenAt(i); !(std::abs(even[i] - values[i]) <= 0.6 * rounding)) {
            return;
        }
    }
    values = std::move(even);
    result.remark(Text::tr("the times are rounded so far that they repeat, and are spaced evenly, %1 apart")
                      .arg(withUnit(roundedNumber(times.unit.inSi(step), 4), Unit::Second)));
}

/// Numbers the frames by the steps between the times, so that skipped ones stay skipped.
void countInFrames(WrittenTimes& times, double frameRate, MappedTable& result) {
    const double step = usualStep(times.values);
    const double first = extentOf(times.values).low;
    const auto frameAt = [&](double time) { return times.unit.inSi(time - first) * frameRate; };
    const auto isOffTheBeat = [&](double time) { return std::abs(std::remainder(frameAt(time), 1)) > 0.4; };
    if (std::abs(frameAt(first + step) - 1) < 0.45 &&
        std::ranges::none_of(times.values, isOffTheBeat)) { // they agree
        std::ranges::transform(times.values, times.values.begin(),
                               [&](double time) { return std::round(frameAt(time)); });
        return;
    }
    double frame = 0;
    double last = missing;
    double lasted = 0;
    for (double& value : times.values) {
        if (const double gone = value - last; std::abs(gone) > 0) {
            frame += std::copysign(std::max(1.0, std::round(std::abs(gone) / step)), gone);
            lasted += times.unit.inSi(gone);
        }
        if (!std::isnan(value)) {
            last = std::exchange(value, frame);
        }
    }
    if (const double own = frame / lasted; std::abs(own / frameRate - 1) > 0.01) {
        result.remark(
            Text::tr("the file's own times have %1 rows a second, and are replaced by the %2 that were given")
                .arg(roundedNumber(own, 4), frameRate));
    }
}

WrittenTimes writtenTimes(const RecordedRun& recorded, const ColumnMap& map,
                          std::span<const std::uint32_t> rows, DraftMeasurement& draft) {
    const std::vector<MeasuredColumn>& columns = recorded.table->columns;
    const Conventions& asked = draft.asked;
    Conventions& applied = draft.result.conventions;
    std::optional<std::size_t> column = columnFor(map, timeId);
    if (!column && !asked.frameRate) {
        throw InputError(Text::tr("no column holds the time. Say which does, or give the frame rate"));
    }
    if (column && countsFrames(columns[*column].heading) && !asked.frameRate) {
        throw InputError(Text::tr("the column %1 counts frames, so give the frame rate")
                             .arg(inQuotes(columns[*column].heading.title())));
    }
    applied.frameRate = asked.frameRate;
    const ColumnUnit frames{.over = asked.frameRate.value_or(1)};
    for (std::size_t i = 0; !column && i < columns.size() && map[i].empty(); ++i) { // a count before the data
        WrittenTimes counts{transformed(rows, [&](std::uint32_t row) { return columns[i].values[row]; }),
                            frames};
        if (recorded.columns[i] && areWholeNumbers(counts.values) && usualStep(counts.values) < 4 &&
            std::ranges::adjacent_find(counts.values, std::not_fn(std::less())) == counts.values.end()) {
            return counts;
        }
    }
    if (!column) {
        WrittenTimes counted{std::vector<double>(rows.size()), frames};
        std::iota(counted.values.begin(), counted.values.end(), 0);
        return counted;
    }
    for (std::size_t i = 0; asked.frameRate && i < columns.size() && !countsFrames(columns[*column].heading);
         ++i) {
        column = recorded.columns[i] && map[i].empty() && countsFrames(columns[i].heading) ? i : column;
    }
    const MeasuredColumn& time = columns[*column];
    const Heading& heading = time.heading;
    WrittenTimes times{transformed(rows, [&](std::uint32_t row) { return time.values[row]; }), heading.unit};
    if (countsFrames(heading)) {
        times.unit = frames;
        return times;
    }
    if (!heading.unit.spelling.empty() && heading.unit.si != Unit::Second) {
        throw InputError(Text::tr("the column %1 cannot be the time: it is in %2")
                             .arg(inQuotes(heading.title()), inQuotes(heading.unit.spelling)));
    }
    if (heading.unit.spelling.empty() || heading.unitInferred) {
        const std::string name = plainName(heading.name);
        const char* named = name == "millis" ? "ms" : name == "micros" ? "us" : "";
        times.unit = asked.timeUnit         ? ColumnUnit::spelt(bareTimeUnits.at(*asked.timeUnit))
                     : heading.unitInferred ? heading.unit
                                            : ColumnUnit::spelt(named);
        const auto same = [&](const char* each) {
            return ColumnUnit::spelt(each).inSi(1) == times.unit.inSi(1);
        };
        applied.timeUnit = std::size_t(std::ranges::find_if(bareTimeUnits, same) - bareTimeUnits.begin()) %
                           bareTimeUnits.size();
    }
    if (const auto moving =
            std::ranges::find_if(map, [](const std::string& id) { return !id.empty() && id != timeId; });
        moving != map.end()) {
        const std::vector<double>& motion = columns[std::size_t(moving - map.begin())].values;
        undoRounding(times, transformed(rows, [&](std::uint32_t row) { return motion[row]; }), draft.result);
    }
    if (asked.frameRate) {
        const bool milliseconds = std::abs(usualStep(times.values) * *asked.frameRate / 1000 - 1) < 0.1;
        if (times.unit.si || milliseconds || !areWholeNumbers(times.values)) {
            times.unit = milliseconds && !times.unit.si ? ColumnUnit::spelt("ms") : times.unit;
            countInFrames(times, *asked.frameRate, draft.result);
        }
        times.unit = frames;
    } else if (times.unit.isDays() || time.onClock || times.unit.inSi(extentOf(times.values).low) > 1e8) {
        times.ticksInASecond = times.unit.isDays() ? 1e3 : 1e6;
    }
    return times;
}

} // namespace

std::vector<double> RowsByTime::valuesOf(std::span<const double> column) const {
    std::vector<double> values(times.size(), missing);
    for (const auto [row, moment] : entries) {
        values[moment] = std::isnan(values[moment]) ? column[row] : values[moment];
    }
    return values;
}

RowsByTime rowsByTime(const RecordedRun& recorded, const ColumnMap& map, DraftMeasurement& draft) {
    const MeasuredTable& table = *recorded.table;
    const std::vector<std::uint32_t> rows = recorded.rowsFor(map);
    const WrittenTimes written = writtenTimes(recorded, map, rows, draft);
    std::vector<const MeasuredColumn*> mapped;
    for (std::size_t i = 0; i < map.size(); ++i) {
        if (!map[i].empty() && map[i] != timeId) {
            mapped.push_back(&table.columns[i]);
        }
    }

    std::vector<std::uint32_t> usable; // places among the rows
    std::uint32_t firstTimeless = 0;
    for (std::uint32_t i = 0; i < rows.size(); ++i) {
        const bool filled = std::ranges::any_of(
            mapped, [&](const MeasuredColumn* column) { return !std::isnan(column->values[rows[i]]); });
        if (filled && !std::isnan(written.values[i])) {
            usable.push_back(i);
        } else if (filled && firstTimeless == 0) {
            firstTimeless = table.lines[rows[i]];
        }
    }
    if (firstTimeless != 0) {
        draft.result.remark(
            Text::tr("rows without a time are left out, the first at line %1").arg(firstTimeless));
    }
    if (usable.empty()) {
        throw InputError(Text::tr("no row has both a time and a value"));
    }
    const auto timeAt = [&](std::uint32_t i) { return written.values[i]; };
    if (timeAt(usable.front()) > timeAt(usable.back()) &&
        std::ranges::is_sorted(usable, std::greater(), timeAt)) {
        std::ranges::reverse(usable); // the newest first
    }

    RowsByTime moments;
    moments.entries.reserve(usable.size());
    const double start =
        std::min(timeAt(usable.front()),
                 *std::ranges::find_if_not(written.values, [](double t) { return std::isnan(t); }));
    std::uint32_t firstRepeat = 0;
    for (std::size_t k = 0; k < usable.size(); ++k) {
        const std::uint32_t row = rows[usable[k]];
        const double time = written.seconds(timeAt(usable[k]) - start);
        if (k > 0 && time < moments.times.back()) {
            throw InputError(
                Text::tr(
                    "line %1: the time goes back from %2 to %3. Put the rows of each run in order of time")
                    .arg(table.lines[row], timeAt(usable[k - 1]), timeAt(usable[k])));
        }
        if (!(time <= longestRun)) {
            throw InputError(Text::tr("line %1: the time is more than %2 s after the first")
                                 .arg(table.lines[row], longestRun));
        }
        if (k == 0 || time > moments.times.back()) {
            moments.times.push_back(time);
        } else if (firstRepeat == 0) {
            firstRepeat = table.lines[row];
        }
        moments.entries.push_back({row, static_cast<std::uint32_t>(moments.times.size() - 1)});
    }
    if (firstRepeat != 0) {
        draft.result.remark(
            Text::tr("line %1 repeats a time. Of such rows, the first value is taken").arg(firstRepeat));
    }
    if (const double step = usualStep(written.values);
        !written.unit.si && !draft.asked.frameRate && (step >= 4 || areWholeNumbers(written.values))) {
        moments.bareStep = step;
    }
    return moments;
}

} // namespace chaoslab::measured
