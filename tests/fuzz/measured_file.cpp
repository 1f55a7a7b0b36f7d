// A libFuzzer harness for measured files: see docs/testing.md.

#include "core/io/import/mapping.hpp"
#include "core/io/measured/clean_csv.hpp"
#include "core/run/scenario.hpp"
#include "core/systems/registry.hpp"
#include "tests/fuzz/require.hpp"
#include "tests/support/stored_zip.hpp"

namespace chaoslab {
namespace {

void checkMapping(const MeasuredFile& file, const System& system, const Conventions& conventions) {
    const Run model = Scenario::of(system).run;
    const std::vector<RecordedRun> runs = recordedRuns(file, &model);
    const std::size_t run = conventions.frameRate ? runs.size() - 1 : likeliestRun(runs);
    const Measurement measurement =
        importRun(file, runs, model, {run, runs[run].guessed, conventions, {true, true}}).measurement;
    require(measurement.times.at(0) == 0, "time starts at 0");
    require(std::ranges::adjacent_find(measurement.times, std::not_fn(std::less())) ==
                measurement.times.end(),
            "time rises");
    for (const MeasuredChannel& channel : measurement.channels) {
        require(channel.values.size() == measurement.times.size(), "a value for each time");
        require(std::ranges::none_of(channel.values, [](double value) { return std::isinf(value); }),
                "finite values");
    }
}

void checkTable(const MeasuredTable& table) {
    require(table.rowCount() > 0 && std::ranges::is_sorted(table.lines), "rows in order");
    for (const MeasuredColumn& column : table.columns) {
        require(column.values.size() == table.rowCount(), "a value for each row");
    }
    qsizetype lines = 0;
    writeCleanCsv(table, Dialect::Standard,
                  [&](std::string_view rows) { lines += std::ranges::count(rows, '\n'); });
    require(lines == static_cast<qsizetype>(table.rowCount()) + 1,
            "one line for each row of the clean table");
}

void checkFile(const QByteArray& bytes) {
    // A changed byte would fail the checksum of an archive, so a sheet is packed afterwards.
    const MeasuredFile file = parseMeasuredFile(bytes.startsWith("<row") ? test::xlsxWithRows(bytes) : bytes);
    for (const MeasuredTable& table : file.tables) {
        if (!table.fault) {
            checkTable(table);
        }
    }
    const bool odd = bytes.size() % 2 == 1;
    checkMapping(file, *allSystems()[static_cast<std::size_t>(bytes.size() / 2) % allSystems().size()],
                 odd ? Conventions{.frameRate = 25, .angleZero = 1, .reversed = true, .relative = true}
                     : Conventions{});
}

} // namespace
} // namespace chaoslab

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    chaoslab::refuses([&] { chaoslab::checkFile(bytes); });
    return 0;
}
