#pragma once

#include "core/io/import/mapping.hpp"
#include "core/io/measured/clean_csv.hpp"
#include "tests/support/closeness.hpp"
#include "tests/support/runs.hpp"

namespace chaoslab::test {

/// As the shell imports it. `run` counts from 1, and 0 leaves the choice to the program.
inline MappedTable importedFrom(const Run& model, const QByteArray& bytes,
                                const Conventions& conventions = {},
                                const std::vector<std::string>& pairs = {}, std::size_t run = 0) {
    const MeasuredFile file = parseMeasuredFile(bytes);
    const std::vector<RecordedRun> runs = recordedRuns(file, &model);
    const std::size_t chosen = run > 0 ? run - 1 : likeliestRun(runs);
    const RecordedRun& recorded = runs.at(chosen);
    return importRun(file, runs, model,
                     {chosen,
                      mapColumns(*recorded.table, model, recorded.guessed, recorded.columns, pairs),
                      conventions,
                      {true, true}});
}

inline QString remarksOf(const MappedTable& mapped) {
    return QString::fromStdString(joined(mapped.measurement.remarks, "\n"));
}

inline QByteArray cleanCsvOf(const MeasuredTable& table) {
    QByteArray csv;
    writeCleanCsv(table, Dialect::Standard,
                  [&](std::string_view rows) { csv.append(rows.data(), qsizetype(rows.size())); });
    return csv;
}

/// `rows` of them, `step` apart: the time, and what `cells` makes of it.
inline QByteArray tabulated(const char* header, int rows,
                            const std::function<std::vector<double>(double)>& cells, double step = 1.0 / 40) {
    std::string text = header;
    for (int row = 0; row < rows; ++row) {
        const double time = roundedToDigits(row * step, 12);
        text += '\n' + exactNumber(time);
        for (const double cell : cells(time)) {
            text += ',' + exactNumber(cell);
        }
    }
    return QByteArray::fromStdString(text);
}

inline double worstMiss(const Measurement& measurement, std::string_view id,
                        const std::function<double(double)>& expected) {
    const MeasuredChannel* channel = measurement.find(id);
    double worst = channel ? 0 : infinity;
    for (std::size_t row = 0; channel && row < measurement.times.size(); ++row) {
        worst = largerError(worst, std::abs(channel->values[row] - expected(measurement.times[row])));
    }
    return worst;
}

} // namespace chaoslab::test
