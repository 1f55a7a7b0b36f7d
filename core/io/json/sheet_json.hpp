#pragma once

#include "core/io/json/study_json.hpp"
#include "core/model/sheet.hpp"

namespace chaoslab {

std::vector<Sheet> readSheets(const JsonField& field, const Run& main, const StoredMeasurements& stored,
                              Warnings* warnings);

QJsonArray sheetsToJson(const Run& main, std::span<const Sheet> sheets, StoredMeasurements& stored);

} // namespace chaoslab
