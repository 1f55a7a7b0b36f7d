// A libFuzzer harness for measured files: see docs/importing.md. It is no part of the build.

#include "core/io/measured/clean_csv.hpp"
#include "core/io/measured/mapping.hpp"
#include "core/model/measurement_aids.hpp"
#include "core/systems/measuring.hpp"

#include <cstdio>
#include <cstdlib>

namespace chaoslab {
namespace {

void require(bool holds, const char* what) {
    if (!holds) {
        std::fprintf(stderr, "broken: %s\n", what);
        std::abort();
    }
}

/// Has the channels and keys that the markers name, and none of the solvers, which are slow to compile.
Description describeStandIn(const Values& /*values*/) {
    Description description;
    description.groups.push_back({{}, {{.id = "l1", .limits = positive}, {.id = "l2", .limits = positive}}});
    const auto add = [&](Unit unit, std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            description.channels.push_back({.id = id, .unit = unit});
            description.groups[0].keys.push_back({.id = id, .unit = unit, .role = KeyRole::State});
        }
    };
    add(Unit::Radian, {"theta1", "theta2"});
    add(Unit::RadianPerSecond, {"omega1", "omega2"});
    add(Unit::Metre, {"x", "y", "x1", "y1", "x2", "y2"});
    add(Unit::MetrePerSecond, {"vx", "vy"});
    return description;
}

void checkMapping(const MeasuredTable& table, const MeasurementAids& aids, const Conventions& conventions) {
    const System system{.describeOwn = describeStandIn, .measurementAids = &aids};
    const Run run{&system, {{"radius", 0.1}, {"width", 8}, {"height", 4.5}}};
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
    checkMapping(table, bytes.size() % 3 == 0 ? ballMeasurementAids() : doublePendulumMeasurementAids(),
                 odd ? Conventions{.frameRate = 25, .angleZero = 1, .reversed = true, .relative = true}
                     : Conventions{});
}

} // namespace
} // namespace chaoslab

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        chaoslab::checkFile(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    } catch (const chaoslab::InputError&) {
        // A refusal with a message is as good as a table.
    }
    return 0;
}
