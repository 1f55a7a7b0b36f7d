#pragma once

#include "core/io/json/json_field.hpp"
#include "core/model/description.hpp"
#include "core/model/shared.hpp"
#include "core/run/measurement.hpp"

namespace chaoslab {

/// The field `measurement` of a scenario file. Throws InputError.
Measurement readMeasurement(const JsonField& field, const Description& description);

/// The text of that field, a line for each list. It is written directly, as there may be millions of numbers.
QByteArray measurementToJson(const Measurement& measurement, const Description& description);

/// The measurements that the studies of a file may name in their field `data`. Each is stored once.
struct StoredMeasurements {
    Shared<Measurement> own;                  ///< the field `measurement`
    std::vector<Shared<Measurement>> earlier; ///< the field `earlier_measurements`

    /// Throws InputError if there is no such measurement.
    [[nodiscard]] Shared<Measurement> named(const JsonField& data) const;

    /// One that is not yet there joins the `earlier` ones.
    QJsonValue nameFor(const Shared<Measurement>& measurement);
};

} // namespace chaoslab
