#pragma once

#include "core/io/import/column_map.hpp"
#include "core/io/measured/measured_file.hpp"
#include "core/model/shared.hpp"

namespace chaoslab {

/// One of the runs, tracks or sheets of a file: some columns and some rows of one of its tables.
struct RecordedRun {
    const MeasuredTable* table = nullptr;
    std::string title; ///< empty if the file gives it none
    ColumnSet columns;
    ColumnMap guessed;
    Shared<std::vector<std::uint32_t>> rows; ///< null for all
    std::optional<std::size_t> restartsIn;   ///< the column of times whose going back has set its rows apart

    /// Whether it has a guess for anything but the time.
    [[nodiscard]] bool hasChannels() const;

    /// Its rows, if `map` says which column is the time.
    [[nodiscard]] std::vector<std::uint32_t> rowsFor(const ColumnMap& map) const;
};

/// In the order of the file, which must outlive them. Tracks that `model` takes together are one run. Without
/// a model, only the time is guessed. Throws InputError.
std::vector<RecordedRun> recordedRuns(const MeasuredFile& file, const Run* model);

/// One for each table, however many it holds.
std::vector<RecordedRun> wholeTables(const MeasuredFile& file);

/// The first that has channels and times, or else the nearest to that.
std::size_t likeliestRun(std::span<const RecordedRun> runs);

/// Says that `taken` is one of several, unless it is the only one with anything in it.
std::optional<Text> remarkOnOtherRuns(std::span<const RecordedRun> runs, std::size_t taken);

/// A run by itself, with the rows whose time from its first row is in `span`. Throws InputError.
MeasuredTable excerptOf(const RecordedRun& run, std::optional<Range> span);

} // namespace chaoslab
