#include "core/io/import/recorded_runs.hpp"

#include "core/io/import/draft_measurement.hpp"
#include "core/io/measured/layout.hpp"
#include "core/text/lists.hpp"

#include <map>
#include <numeric>

namespace chaoslab {
namespace {

using RunRows = std::vector<std::uint32_t>;

/// The same for "x1", "x_2" and "x".
std::string stemOf(const Heading& heading) {
    std::string stem = plainName(heading.name);
    std::erase_if(stem, [](char c) { return c >= '0' && c <= '9'; });
    return stem;
}

bool namesARun(const std::string& group) {
    const std::string name = plainName(group);
    return group.find('#') != std::string::npos || name.starts_with("run") || name.starts_with("trial");
}

/// Divides one table.
class RunFinder {
public:
    RunFinder(const MeasuredTable& table, const Run* model)
        : table_(table), columns_(table.columns), model_(model), free_(columns_.size(), true) {
        if (model) {
            const Description description = model->describe();
            for (std::size_t i = 0; i < columns_.size(); ++i) {
                free_[i] = !description.findChannel(columns_[i].heading.name);
            }
        }
    }

    void addTo(std::vector<RecordedRun>& runs) const {
        for (const ColumnSet& block : blocks()) {
            ColumnSet open = block;
            for (std::size_t i = 0; i < open.size(); ++i) {
                open[i] = open[i] && free_[i];
            }
            const std::optional<std::size_t> time = guessTimeColumn(table_, open);
            const std::optional<std::size_t> label = labelColumn(open, time);
            const std::vector<RecordedRun> pieces = label ? splitByLabel(*label) : splitByRestarts(time);
            const std::vector<ColumnMap> maps = guesses(block, time, label);
            for (const ColumnMap& map : maps) {
                for (RecordedRun run : pieces) {
                    const std::string group = groupOf(block, map, maps.size() > 1);
                    run.title = joined(splitAt('\n', table_.title + '\n' + group + '\n' + run.title), ": ");
                    run.table = &table_;
                    run.columns = block;
                    run.guessed = map;
                    runs.push_back(std::move(run));
                }
                if (runs.size() > measured::mostRuns) {
                    throw measured::tooManyRuns();
                }
            }
        }
    }

private:
    [[nodiscard]] bool isTime(std::size_t i) const { return free_[i] && columns_[i].heading.namesTime(); }

    /// Runs that stand side by side are named so, or each begins with times of its own.
    [[nodiscard]] std::vector<ColumnSet> blocks() const {
        const auto groupOfColumn = [](const MeasuredColumn& column) { return column.heading.group; };
        std::vector<ColumnSet> all;
        if (std::ranges::any_of(columns_, namesARun, groupOfColumn)) {
            std::vector<std::string> seen{""};
            for (const std::string& group : transformed(columns_, groupOfColumn)) {
                if (std::ranges::count(seen, group) == 0) {
                    seen.push_back(group);
                    ColumnSet& block = all.emplace_back();
                    for (const MeasuredColumn& column : columns_) {
                        block.push_back(column.heading.group == group || column.heading.group.empty());
                    }
                }
            }
            return all;
        }
        std::optional<std::size_t> time;
        all.emplace_back(columns_.size());
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            if (isTime(i) && time && beginsAnother(columns_[i], columns_[*time])) {
                all.emplace_back(columns_.size());
                time.reset();
            }
            time = !time && isTime(i) ? i : time;
            all.back()[i] = true;
        }
        return all;
    }

    /// It does not if it only repeats the times, or nearly, for another marker or sensor.
    static bool beginsAnother(const MeasuredColumn& times, const MeasuredColumn& earlier) {
        const auto agree = [near = usualStep(earlier.values) / 4](double a, double b) {
            return !(std::abs(a - b) > std::fmax(near, 0));
        };
        return stemOf(times.heading) == stemOf(earlier.heading) && times.onClock == earlier.onClock &&
               times.heading.unit.spelling == earlier.heading.unit.spelling &&
               (extentOf(earlier.values).empty() || !std::ranges::equal(times.values, earlier.values, agree));
    }

    /// One for each track, where there are more of them than the model takes.
    [[nodiscard]] std::vector<ColumnMap> guesses(ColumnSet open, std::optional<std::size_t> time,
                                                 std::optional<std::size_t> label) const {
        ColumnMap timeAlone(columns_.size());
        for (std::size_t i = 0; i < open.size(); ++i) {
            timeAlone[i] = i == time ? timeId : "";
            open[i] =
                open[i] && i != time && i != label && !isTime(i) && !extentOf(columns_[i].values).empty();
        }
        if (!model_) {
            return {timeAlone};
        }
        const auto kindsOf = [&](const ColumnMap& map) {
            std::map<std::string, std::string> kinds;
            for (std::size_t i = 0; i < map.size(); ++i) {
                kinds[map[i]] = map[i].empty()      ? ""
                                : columns_[i].named ? stemOf(columns_[i].heading)
                                                    : std::to_string(i);
            }
            kinds.erase("");
            return kinds;
        };
        constexpr std::size_t mostTracks = 50; // each takes a look at all the columns
        std::vector<ColumnMap> maps;
        while (maps.size() < mostTracks) {
            ColumnMap map = timeAlone;
            guessChannels(table_, *model_, open, map);
            if (!maps.empty() && (map == timeAlone || kindsOf(map) != kindsOf(maps.front()))) {
                break;
            }
            for (std::size_t i = 0; i < map.size(); ++i) {
                open[i] = open[i] && map[i].empty();
            }
            maps.push_back(std::move(map));
        }
        return maps;
    }

    [[nodiscard]] std::string groupOf(const ColumnSet& block, const ColumnMap& map, bool oneOfTracks) const {
        std::vector<std::string> groups;
        for (std::size_t i = 0; i < map.size(); ++i) {
            const Heading& heading = columns_[i].heading;
            const bool used = !map[i].empty() && map[i] != timeId;
            const std::string name = heading.group.empty() && oneOfTracks ? heading.title() : heading.group;
            if ((used || (block[i] && namesARun(name))) && !name.empty() &&
                std::ranges::count(groups, name) == 0) {
                groups.push_back(name);
            }
        }
        return joined(groups, ", ");
    }

    /// One that gives the number of each row's run.
    [[nodiscard]] std::optional<std::size_t> labelColumn(const ColumnSet& open,
                                                         std::optional<std::size_t> time) const {
        static constexpr auto names =
            std::to_array<std::string_view>({"copy", "run", "trial", "track", "particle", "essai"});
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const MeasuredColumn& column = columns_[i];
            const std::vector<std::string> words = wordsOfName(column.heading.name);
            const bool named = !words.empty() && std::ranges::count(names, words.front()) > 0 &&
                               (words.size() == 1 || words[1] == "id" || words[1].starts_with('n'));
            if (!open[i] || i == time || !column.heading.unit.spelling.empty() ||
                !(named || (!column.named && i < time)) || !areWholeNumbers(column.values)) {
                continue;
            }
            if (words.front() == "copy" ||
                2 * (extentOf(column.values).length() + 1) <= double(table_.rowCount())) {
                return i;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<RecordedRun> splitByLabel(std::size_t label) const {
        constexpr std::size_t mostLabels = 200; // an export may have thousands of copies
        std::vector<std::pair<double, RunRows>> groups;
        double last = 0; // a label may stand only in its run's first row
        for (std::uint32_t row = 0; row < table_.rowCount(); ++row) {
            last = std::isnan(columns_[label].values[row]) ? last : columns_[label].values[row];
            const auto group = std::ranges::find(groups, last, &std::pair<double, RunRows>::first);
            if (group != groups.end()) {
                group->second.push_back(row);
            } else if (groups.size() < mostLabels) {
                groups.emplace_back(last, RunRows{row});
            }
        }
        const std::string name = columns_[label].named ? columns_[label].heading.name + ' ' : "";
        return transformed(groups, [&](const auto& group) {
            return RecordedRun{.title = name.empty() ? "" : name + exactNumber(group.first),
                               .rows = share(group.second)};
        });
    }

    /// Another run begins where the time goes back after an empty line, or back to near its beginning.
    [[nodiscard]] std::vector<RecordedRun> splitByRestarts(std::optional<std::size_t> time) const {
        constexpr std::size_t fewestRows = 3;
        std::vector<RunRows> pieces(1);
        Range passed;
        double last = missing;
        for (std::uint32_t row = 0; time && row < table_.rowCount(); ++row) {
            const double now = columns_[*time].values[row];
            if (now < last && last == passed.high && pieces.back().size() >= fewestRows &&
                (now <= passed.low + passed.length() / 4 || table_.lines[row] > table_.lines[row - 1] + 1)) {
                pieces.emplace_back();
                passed = {};
            }
            pieces.back().push_back(row);
            passed.include(now);
            last = std::isnan(now) ? last : now;
        }
        if (pieces.size() == 1) {
            return {RecordedRun()};
        }
        return transformed(pieces, [&](const RunRows& rows) {
            return RecordedRun{.rows = share(rows), .restartsIn = time};
        });
    }

    const MeasuredTable& table_;
    const std::vector<MeasuredColumn>& columns_;
    const Run* model_;
    ColumnSet free_; ///< those without a channel's own name; a typed system may have a T that is not the time
};

/// How much there is to import: its rows, if it has a time.
std::size_t timedRowsOf(const RecordedRun& run) {
    return columnFor(run.guessed, timeId) ? run.rowsFor(run.guessed).size() : 0;
}

} // namespace

bool RecordedRun::hasChannels() const {
    return std::ranges::any_of(guessed, [](const std::string& id) { return !id.empty() && id != timeId; });
}

std::vector<std::uint32_t> RecordedRun::rowsFor(const ColumnMap& map) const {
    const std::optional<std::size_t> time = columnFor(map, timeId);
    if (rows && (!restartsIn || !time || restartsIn == time)) {
        return *rows;
    }
    RunRows all(table->rowCount());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

std::vector<RecordedRun> recordedRuns(const MeasuredFile& file, const Run* model) {
    std::vector<RecordedRun> runs;
    for (const MeasuredTable& table : file.tables) {
        RunFinder(table, model).addTo(runs);
    }
    return runs;
}

std::vector<RecordedRun> wholeTables(const MeasuredFile& file) {
    return transformed(file.tables, [](const MeasuredTable& table) {
        RecordedRun whole{&table, table.title, ColumnSet(table.columns.size(), true),
                          ColumnMap(table.columns.size())};
        if (const auto time = guessTimeColumn(table, whole.columns)) {
            whole.guessed[*time] = timeId;
        }
        return whole;
    });
}

std::size_t likeliestRun(std::span<const RecordedRun> runs) {
    const bool anyTimed =
        std::ranges::any_of(runs, [](const RecordedRun& run) { return timedRowsOf(run) > 1; });
    const auto merit = [&](const RecordedRun& run) {
        const bool timed = timedRowsOf(run) > 1;
        return std::tuple(!run.table->fault, run.hasChannels() && (timed || !anyTimed), timed,
                          timed ? 0 : run.table->rowCount());
    };
    return static_cast<std::size_t>(std::ranges::max_element(runs, {}, merit) - runs.begin());
}

std::optional<Text> remarkOnOtherRuns(std::span<const RecordedRun> runs, std::size_t taken) {
    const auto counts = [&](const RecordedRun& run) {
        return &run != &runs[taken] && (runs[taken].hasChannels() ? run.hasChannels() : timedRowsOf(run) > 0);
    };
    if (std::ranges::none_of(runs, counts)) {
        return std::nullopt;
    }
    const std::string& title = runs[taken].title;
    return Text::tr("the file holds %1 runs, and this is number %2")
        .arg(runs.size(), std::to_string(taken + 1) + (title.empty() ? "" : ", " + inQuotes(title)));
}

MeasuredTable excerptOf(const RecordedRun& run, std::optional<Range> span) {
    const MeasuredTable& table = *run.table;
    RunRows rows = run.rowsFor(run.guessed);
    std::erase_if(rows, [&](std::uint32_t row) {
        for (std::size_t i = 0; i < table.columns.size(); ++i) {
            if (run.columns[i] && !std::isnan(table.columns[i].values[row])) {
                return false;
            }
        }
        return true;
    });
    if (span) {
        const auto column = columnFor(run.guessed, timeId);
        if (!column || countsFrames(table.columns[*column].heading)) {
            throw InputError(Text::tr("no column holds the time"));
        }
        const MeasuredColumn& time = table.columns[*column];
        const double first =
            extentOf(transformed(rows, [&](std::uint32_t row) { return time.values[row]; })).low;
        std::erase_if(rows, [&](std::uint32_t row) {
            return !measured::isInSpan(time.heading.unit.inSi(time.values[row] - first), *span);
        });
    }
    MeasuredTable part{.lines = transformed(rows, [&](std::uint32_t row) { return table.lines[row]; })};
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        if (const MeasuredColumn& column = table.columns[i]; run.columns[i]) {
            part.columns.push_back({column.heading, column.named, transformed(rows, [&](std::uint32_t row) {
                                        return column.values[row];
                                    })});
            part.columns.back().heading.repeat = 1;
        }
    }
    measured::makeTitlesUnique(part.columns);
    return part;
}

} // namespace chaoslab
