#include "core/io/fit_table.hpp"

namespace chaoslab {

std::string fitTable(const FitResult& result, Dialect dialect) {
    std::string table;
    CsvWriter writer([&](std::string_view rows) { table += rows; }, dialect);
    for (const char* name : {"key", "value", "uncertainty"}) {
        writer.heading(name, Unit::None);
    }
    writer.endRow();
    const auto addRow = [&](const std::string& name, double value, double uncertainty) {
        writer.heading(name, Unit::None);
        writer.number(value);
        writer.number(uncertainty);
        writer.endRow();
    };
    for (const FittedKey& key : result.keys) {
        addRow(key.id, key.value, key.uncertainty);
    }
    for (const FittedChannel& channel : result.channels) {
        addRow("rms:" + channel.id, channel.rms, missing);
    }
    writer.flush();
    return table;
}

} // namespace chaoslab
