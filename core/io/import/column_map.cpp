#include "core/io/import/column_map.hpp"

#include "core/math/order_statistics.hpp"
#include "core/model/measurement_aids.hpp"
#include "core/text/suggestion.hpp"

#include <functional>

namespace chaoslab {
namespace {

std::size_t columnNamed(const MeasuredTable& table, const ColumnSet& own, std::string_view name) {
    const std::vector<std::string> titles =
        transformed(table.columns, [](const MeasuredColumn& column) { return column.heading.title(); });
    const std::string withoutUnit = Heading::read(name).title();
    const auto isCalled = [&](const std::string& written) {
        return !written.empty() && plainName(written) == plainName(withoutUnit);
    };
    const std::array<std::function<bool(std::size_t)>, 7> ways{
        [&](std::size_t i) { return own[i] && titles[i] == name; },
        [&](std::size_t i) { return own[i] && table.columns[i].heading.name == name; },
        [&](std::size_t i) { return std::to_string(i + 1) == name; },
        [&](std::size_t i) { return own[i] && isCalled(table.columns[i].heading.name); },
        [&](std::size_t i) { return isCalled(titles[i]); },
        [&](std::size_t i) { return isCalled(table.columns[i].heading.name); },
        [&](std::size_t i) { return isCalled(table.columns[i].heading.symbol); }};
    for (const auto& isMeant : ways) {
        for (std::size_t i = 0; i < titles.size(); ++i) {
            if (isMeant(i)) {
                return i;
            }
        }
    }
    throw unknownName(Text::tr("there is no column %1"), name, titles);
}

/// A target, and its column if it has one.
using Pairing = std::pair<std::string, std::optional<std::size_t>>;

Pairing readPairing(const MeasuredTable& table, const Run& run, const ColumnSet& own, std::string_view pair) {
    const std::size_t equals = pair.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(Text::tr("expected CHANNEL=COLUMN, but got %1").arg(inQuotes(pair)));
    }
    std::vector<std::string> ids = idsOf(targetsOf(run));
    ids.emplace_back(timeId);
    const std::string target = Description{.channels = targetsOf(run)}.channelIdFor(pair.substr(0, equals));
    if (std::ranges::find(ids, target) == ids.end()) {
        throw unknownName(Text::tr("there is no channel %1"), target, ids);
    }
    const std::string_view column = trimmed(pair.substr(equals + 1));
    return {target, column.empty() ? std::nullopt : std::optional(columnNamed(table, own, column))};
}

/// Runs that stand side by side each have their own time, to their left.
void followRunOf(std::size_t column, const MeasuredTable& table, ColumnMap& map) {
    const auto time = columnFor(map, timeId);
    for (std::size_t i = column; time && i > *time; --i) {
        if (table.columns[i].heading.namesTime() && map[i].empty()) {
            std::swap(map[i], map[*time]);
            return;
        }
    }
}

} // namespace

std::vector<Channel> targetsOf(const Run& run) {
    const Description description = run.describe();
    std::vector<Channel> targets = description.channels;
    if (const MeasurementAids* aids = run.system->measurementAids.get()) {
        for (const Marker& marker : aids->markers) {
            if (!description.findChannel(marker.x)) {
                targets.push_back({marker.x, Text::tr("Marker, to the right"), "x", Unit::Metre});
                targets.push_back({marker.y, Text::tr("Marker, upwards"), "y", Unit::Metre});
            }
        }
    }
    return targets;
}

ColumnMap mapColumns(const MeasuredTable& table, const Run& run, ColumnMap guessed, const ColumnSet& own,
                     std::span<const std::string> pairs, Warnings* warnings) {
    const std::vector<Pairing> pairings =
        transformed(pairs, [&](const std::string& pair) { return readPairing(table, run, own, pair); });
    const auto forChannel = std::ranges::find_if(
        pairings, [](const Pairing& each) { return each.first != timeId && each.second; });
    const auto isGuess = [&](std::size_t i, const std::string& target) {
        return !target.empty() && target != timeId &&
               plainName(target) != plainName(table.columns[i].heading.name);
    };

    ColumnMap map = std::move(guessed);
    if (forChannel != pairings.end()) {
        for (std::size_t i = 0; i < map.size(); ++i) {
            map[i] = isGuess(i, map[i]) || (!own[*forChannel->second] && map[i] != timeId) ? "" : map[i];
        }
        if (!own[*forChannel->second]) {
            followRunOf(*forChannel->second, table, map);
        }
    }
    std::vector<bool> asked(map.size());
    for (const auto& [target, column] : pairings) {
        std::ranges::replace(map, target, std::string());
        if (column && asked[*column] && !map[*column].empty()) {
            throw InputError(
                Text::tr("the column %1 cannot be both %2 and %3")
                    .arg(inQuotes(table.columns[*column].heading.title()), map[*column], target));
        }
        if (column) {
            map[*column] = target;
            asked[*column] = true;
        }
    }
    for (std::size_t i = 0; warnings && i < map.size(); ++i) {
        if (!asked[i] && isGuess(i, map[i])) {
            warn(*warnings, Text::tr("the column %1 is taken as %2")
                                .arg(inQuotes(table.columns[i].heading.title()), map[i]));
        }
    }
    return map;
}

std::optional<std::size_t> columnFor(const ColumnMap& map, std::string_view target) {
    const auto found = std::ranges::find(map, target);
    return found == map.end() || target.empty() ? std::nullopt
                                                : std::optional<std::size_t>(found - map.begin());
}

std::optional<std::vector<double>> confidentValues(const MeasuredTable& table, std::size_t column,
                                                   double least) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"likelihood", "confidence", "conf", "score", "visibility", "prob", "probability"});
    constexpr std::size_t farthest = 3; // past a y and a z
    const std::string& group = table.columns[column].heading.group;
    for (std::size_t i = group.empty() ? column + 1 : column - std::min(column, farthest);
         i <= column + farthest && i < table.columns.size(); ++i) {
        const MeasuredColumn& beside = table.columns[i];
        const std::vector<std::string> words = wordsOfName(beside.heading.name);
        if (beside.heading.group == group && std::ranges::find_first_of(words, names) != words.end()) {
            const double certain = extentOf(beside.values).high > 2 ? 100 : 1;
            std::vector<double> values = table.columns[column].values;
            std::ranges::transform(values, beside.values, values.begin(),
                                   [&](double value, double confidence) {
                                       return confidence < least * certain ? missing : value;
                                   });
            return values;
        }
    }
    return std::nullopt;
}

} // namespace chaoslab
