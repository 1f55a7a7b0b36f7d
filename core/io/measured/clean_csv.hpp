#pragma once

#include "core/io/csv_writer.hpp"
#include "core/io/measured/measured_table.hpp"
#include "core/run/measurement.hpp"

namespace chaoslab {

struct Description;

/// "name (unit)", with the SI unit where the file's is known.
std::string headingInSi(const Heading& heading);

/// Every column in SI units, the time first.
void writeCleanCsv(const MeasuredTable& table, Dialect dialect, const TextSink& sink,
                   Cancellation cancellation = {});

/// As a run of that description would be exported.
void writeCleanCsv(const Measurement& measurement, const Description& description, Dialect dialect,
                   const TextSink& sink, Cancellation cancellation = {});

} // namespace chaoslab
