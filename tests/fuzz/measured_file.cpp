// A libFuzzer harness for measured files: see docs/testing.md.

#include "core/io/import/mapping.hpp"
#include "core/io/measured/clean_csv.hpp"
#include "core/run/scenario.hpp"
#include "core/systems/registry.hpp"
#include "tests/fuzz/require.hpp"

namespace chaoslab {
namespace {

void checkMapping(const MeasuredTable& table, const System& system, const Conventions& conventions) {
    const Run run = Scenario::of(system).run;
    const Measurement measurement = mapTable(table, run, guessColumns(table, run), conventions).measurement;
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

void checkFile(const QByteArray& bytes) {
    const MeasuredTable table = parseMeasuredTable(bytes);
    require(table.rowCount() > 0 && std::ranges::is_sorted(table.lines), "rows in order");
    for (const MeasuredColumn& column : table.columns) {
        require(column.values.size() == table.rowCount(), "a value for each row");
    }
    qsizetype lines = 0;
    writeCleanCsv(table, Dialect::Standard,
                  [&](std::string_view rows) { lines += std::ranges::count(rows, '\n'); });
    require(lines == static_cast<qsizetype>(table.rowCount()) + 1,
            "one line for each row of the clean table");

    const bool odd = bytes.size() % 2 == 1;
    checkMapping(table, *allSystems()[static_cast<std::size_t>(bytes.size() / 2) % allSystems().size()],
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
