#pragma once

#include "core/io/json/json_field.hpp"
#include "core/run/scenario.hpp"

// The parts of a scenario file that decide the numbers: `values`, `edits` and `compare`.

namespace chaoslab {

/// The values that the field names, and no others.
Values readValues(const JsonField& field, const System& system, const Values& base, Warnings* warnings);
QJsonObject valuesToJson(const Values& values, const Description& description);

/// The edits of a run that starts from `values`. Each recorded arrival is signed with a digest of all that
/// led to it; where someone has since changed that by hand, the record is dropped.
std::vector<Edit> readEdits(const JsonField& field, const System& system, const Values& values,
                            Warnings* warnings);
QJsonArray editsToJson(const Run& run);

std::vector<Ghost> readGhosts(const JsonField& field, const Run& main, Warnings* warnings);
QJsonArray ghostsToJson(const Scenario& scenario);

} // namespace chaoslab
