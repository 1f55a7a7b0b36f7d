#pragma once

#include "core/io/measured/measured_table.hpp"
#include "core/run/run.hpp"

namespace chaoslab {

/// What each column of a table stands for: `timeId`, one of the `targetsOf` the run, or "" for nothing.
using ColumnMap = std::vector<std::string>;

/// For each column of a table, whether it is among them.
using ColumnSet = std::vector<bool>;

/// The run's channels, and the coordinates of those markers that have no channels.
std::vector<Channel> targetsOf(const Run& run);

std::optional<std::size_t> columnFor(const ColumnMap& map, std::string_view target);

/// The likeliest to hold the time.
std::optional<std::size_t> guessTimeColumn(const MeasuredTable& table, const ColumnSet& among);

/// Gives the `open` columns their targets in `map`, by their names and units; in a table without names, by
/// their order.
void guessChannels(const MeasuredTable& table, const Run& run, ColumnSet open, ColumnMap& map);

/// The `guessed` map as the user corrects it. Each of `pairs` is CHANNEL=COLUMN, where COLUMN is a name or a
/// position from 1, or is empty to leave the channel out. A name is looked for in `own` first. If any pair is
/// for a channel, only the guesses that rest on a channel's own name stand. Throws InputError.
ColumnMap mapColumns(const MeasuredTable& table, const Run& run, ColumnMap guessed, const ColumnSet& own,
                     std::span<const std::string> pairs, Warnings* warnings = nullptr);

/// Whether a column counts the frames of a video, and is no time yet.
bool countsFrames(const Heading& heading);

bool areWholeNumbers(std::span<const double> values);

/// A marker's coordinate, with gaps where a pose tracker gives it less than the `least` confidence. Nothing
/// if the table gives it none.
std::optional<std::vector<double>> confidentValues(const MeasuredTable& table, std::size_t column,
                                                   double least);

} // namespace chaoslab
