#pragma once

#include "core/io/json/json_field.hpp"
#include "core/model/description.hpp"
#include "core/run/measurement.hpp"

namespace chaoslab {

/// The field `measurement` of a scenario file. Throws InputError.
Measurement readMeasurement(const JsonField& field, const Description& description);

/// How many of its rows a file keeps at most, if `bytes` are left for them.
std::size_t mostSavedRows(const Measurement& measurement, qint64 bytes = qint64{1} << 40);

/// Thinned to take no more than `bytes`, and without channels that the system has ceased to have. Empty if
/// that leaves none.
QJsonObject measurementToJson(const Measurement& measurement, const Description& description, qint64 bytes);

} // namespace chaoslab
