#pragma once

#include "core/io/json/json_field.hpp"
#include "core/run/scenario.hpp"

namespace chaoslab {

Handout readHandout(const JsonField& field, const Description& description);
QJsonObject handoutToJson(const Handout& handout);

} // namespace chaoslab
