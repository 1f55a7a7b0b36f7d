#pragma once

#include "core/io/json/measurement_json.hpp"
#include "core/run/run.hpp"

namespace chaoslab {

Study readStudy(const JsonField& field, const Run& main, const StoredMeasurements& stored,
                Warnings* warnings);
QJsonObject studyToJson(const System& system, Study study, StoredMeasurements& stored);

/// The `studies` of a scenario file: their settings, not their results.
std::vector<Study> readStudies(const JsonField& field, const Run& main, const StoredMeasurements& stored,
                               Warnings* warnings);
QJsonArray studiesToJson(const System& system, std::span<const Study> studies, StoredMeasurements& stored);

/// The field `front_study`: a place among `studies`.
std::size_t readFrontStudy(const JsonField& field, std::span<const Study> studies);

} // namespace chaoslab
