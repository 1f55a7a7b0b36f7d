#include "core/io/measured/clean_csv.hpp"

#include "core/model/description.hpp"

namespace chaoslab {

std::string headingInSi(const Heading& heading) {
    const std::string unit =
        heading.unit.si ? std::string(asciiName(*heading.unit.si)) : heading.unit.spelling;
    return heading.title() + (unit.empty() ? "" : " (" + unit + ')');
}

void writeCleanCsv(const MeasuredTable& table, Dialect dialect, const TextSink& sink,
                   Cancellation cancellation) {
    std::vector<std::reference_wrapper<const MeasuredColumn>> columns(table.columns.begin(),
                                                                      table.columns.end());
    const auto time = std::ranges::find_if(
        columns, [](const MeasuredColumn& column) { return column.heading.namesTime(); });
    if (time != columns.end()) {
        std::rotate(columns.begin(), time, time + 1);
    }
    CsvWriter csv(sink, dialect);
    for (const MeasuredColumn& column : columns) {
        csv.text(headingInSi(column.heading));
    }
    csv.endRow();
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        cancellation.check();
        for (const MeasuredColumn& column : columns) {
            const double value = column.heading.unit.inSi(column.values[row]);
            csv.number(column.heading.unit.isDays() ? std::round(value * 1e3) / 1e3 : value);
        }
        csv.endRow();
    }
    csv.flush();
}

void writeCleanCsv(const Measurement& measurement, const Description& description, Dialect dialect,
                   const TextSink& sink, Cancellation cancellation) {
    CsvWriter csv(sink, dialect);
    csv.heading(timeId, description.timeUnit);
    for (const MeasuredChannel& channel : measurement.channels) {
        csv.heading(channel.id, description.channels[description.channel(channel.id)].unit);
    }
    csv.endRow();
    for (std::size_t row = 0; row < measurement.times.size(); ++row) {
        cancellation.check();
        csv.number(measurement.times[row]);
        for (const MeasuredChannel& channel : measurement.channels) {
            csv.number(channel.values[row]);
        }
        csv.endRow();
    }
    csv.flush();
}

} // namespace chaoslab
