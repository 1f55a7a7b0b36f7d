#pragma once

#include "core/io/measured/measured_table.hpp"
#include "core/run/run.hpp"

namespace chaoslab {

/// What each column of a table stands for: `timeId`, `copyId`, one of the `targetsOf` the run, or "" for
/// nothing.
using ColumnMap = std::vector<std::string>;

/// The column that an exported table has for its copies. Only copy 0 is taken.
inline constexpr const char* copyId = "copy";

/// The run's channels, and the coordinates of those markers that have no channels.
std::vector<Channel> targetsOf(const Run& run);

/// By the columns' names and units; for a table without names, by their order.
ColumnMap guessColumns(const MeasuredTable& table, const Run& run);

/// Each of `pairs` is CHANNEL=COLUMN, where COLUMN is a name or a position from 1, or is empty to leave the
/// channel out. Columns named like a channel go to it, and others are guessed only if no pair is for a
/// channel. Throws InputError.
ColumnMap mapColumns(const MeasuredTable& table, const Run& run, std::span<const std::string> pairs,
                     Warnings* warnings = nullptr);

std::optional<std::size_t> columnFor(const ColumnMap& map, std::string_view target);

/// Whether the time is in frames, or in rows for want of a column.
bool needsFrameRate(const MeasuredTable& table, const ColumnMap& map);

/// Whether a column counts the frames of a video, and is no time yet.
bool countsFrames(const Heading& heading);

} // namespace chaoslab
